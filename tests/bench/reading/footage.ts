// Films the test game in Chromium, through real codecs, with the faults of a stream and of a hasty alignment.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { createRandom } from '../../../engine/shared/random.ts';
import { CHROMIUM, findBrowser } from '../../../scripts/launcher/find-browser.js';

export const STREAMS = [
  { name: '480p', width: 854, height: 480, codec: 'vp8', bitrate: 1e6, scenes: 16 },
  { name: '720p', width: 1280, height: 720, codec: 'vp09.00.40.08', bitrate: 2e6, scenes: 10 },
  { name: '1080p', width: 1920, height: 1080, codec: 'avc1.42002a', bitrate: 4e6, scenes: 6 },
];

const DRIFT = 0.1;
const MISALIGNMENT_PIXELS = 3;

/** Brightness anywhere within the drift, mostly near its ends; always the full misalignment, in any direction. */
export function faultsOf(seed) {
  const random = createRandom(seed, 2);
  const angle = 2 * Math.PI * random();
  return {
    brightness: 1 + DRIFT * Math.cos(Math.PI * random()),
    misalignment: { x: MISALIGNMENT_PIXELS * Math.cos(angle), y: MISALIGNMENT_PIXELS * Math.sin(angle) },
  };
}

export async function openCamera() {
  const browser = await chromium.launch({ executablePath: findBrowser(CHROMIUM) });
  const page = await browser.newPage();
  // WebCodecs needs a secure context. The route answers for it, so nothing listens there.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  const entryPoints = [fileURLToPath(new URL('film.ts', import.meta.url))];
  await page.addScriptTag({
    content: buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0].text,
  });
  return {
    /** The scenes, each with its `cutBoard`. */
    async film(look, tiling, stream, scenes) {
      const order = { look, stream, scenes, tiling };
      const shots = await page.evaluate((sent) => globalThis.film(sent), order);
      return scenes.flatMap((scene, index) => {
        if (!shots[index]) return [];
        const { width, height, rgb } = shots[index];
        return { ...scene, cutBoard: { width, height, rgb: new Uint8Array(Buffer.from(rgb, 'base64')) } };
      });
    },
    close: () => browser.close(),
  };
}
