import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';
import { translate } from '../../components/shared/texts/translate.ts';
import { SHARED_FIELD } from '../../services/app/web/shared-screenshot.ts';
import { ROOT } from '../run.js';

const PAGE_COLOUR = '#f7f5f0';

const ICONS = [
  { size: 192, purpose: 'any' },
  { size: 512, purpose: 'any' },
  { size: 180, purpose: 'maskable' },
  { size: 512, purpose: 'maskable' },
].map((icon) => ({ ...icon, src: `icons/${icon.purpose}-${icon.size}.png` }));

const MANIFEST = {
  name: 'Digspot',
  description: translate('en', 'manifest.description'),
  start_url: './',
  display: 'standalone',
  background_color: PAGE_COLOUR,
  theme_color: '#ffffff',
  icons: ICONS.map(({ src, size, purpose }) => ({
    src,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
  share_target: {
    action: 'share',
    method: 'POST',
    enctype: 'multipart/form-data',
    params: { files: [{ name: SHARED_FIELD, accept: ['image/*'] }] },
  },
};

/** The manifest and icons that let a browser install the page. */
export function installable(): Plugin {
  return {
    name: 'installable',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icons/maskable-180.png' }, injectTo: 'head' },
    ],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify(MANIFEST) });
      for (const icon of ICONS) this.emitFile({ type: 'asset', fileName: icon.src, source: draw(icon) });
    },
  };
}

/** A launcher cuts a maskable icon to a shape of its own, and keeps only the middle four fifths for certain. */
function draw({ size, purpose }: (typeof ICONS)[number]): Uint8Array {
  const logo = readFileSync(join(ROOT, 'assets/icons/digspot.svg'), 'utf8');
  const isMaskable = purpose === 'maskable';
  const drawing = isMaskable ? logo.replace('viewBox="0 0 128 128"', 'viewBox="-24 -24 176 176"') : logo;
  const background = isMaskable ? PAGE_COLOUR : undefined;
  const options = { background, font: { loadSystemFonts: false } };
  return new Resvg(drawing, { ...options, fitTo: { mode: 'width', value: size } }).render().asPng();
}
