// Sorts the built files into the parts of the offline copy, and builds the service worker that keeps them.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { FIRST_PART, type WebBuild } from '../../services/app/web/offline-copy.ts';
import { ROOT } from '../run.js';

/** A file of more bytes than this is a model or a decoder, and a part of its own. */
const HEAVY = 1_500_000;
const CARDS = 'cards';

/**
 * Names the chunks at which the card maker begins. Workers are built apart, so the name has to tell.
 * The detector of encodings goes with it: it is twice the size of the Board tab, which needs it only for a file.
 */
export const PART_STARTS: Rolldown.OutputOptions = {
  chunkFileNames: ({ name, facadeModuleId }) =>
    name === 'decode-text' ||
    /(services\/cards\/|sidepanel\/cards\.tsx$)/.test(facadeModuleId?.replaceAll('\\', '/') ?? '')
      ? `assets/${CARDS}.[name]-[hash].js`
      : 'assets/[name]-[hash].js',
};

export function offlineCopy(): Plugin {
  return {
    name: 'offline-copy',
    async writeBundle({ dir: outDir = '' }) {
      renameSync(join(outDir, 'page.html'), join(outDir, 'index.html'));
      const page = readFileSync(join(outDir, 'index.html'), 'utf8');
      const parts = partsOf(page, join(outDir, 'assets'));
      const id = createHash('sha256').update(JSON.stringify({ page, parts })).digest('hex').slice(0, 12);
      const entry = join(ROOT, 'entrypoints/web/service-worker.ts');
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: { BUILD: JSON.stringify({ id, page, parts } satisfies WebBuild) },
        build: {
          outDir,
          emptyOutDir: false,
          lib: { entry, name: 'digspot', formats: ['iife'], fileName: () => 'service-worker.js' },
        },
      });
    },
  };
}

function partsOf(page: string, folder: string): WebBuild['parts'] {
  const files = readdirSync(folder).sort();
  const heavy = files.filter((file) => statSync(join(folder, file)).size > HEAVY);
  const light = files.filter((file) => !heavy.includes(file));

  // A set's loop also visits what is added to it.
  const namedIn = (text: string): string[] =>
    light.filter((file) => !file.startsWith(`${CARDS}.`) && text.includes(file));
  const first = new Set(namedIn(page));
  for (const file of first)
    for (const named of namedIn(readFileSync(join(folder, file), 'utf8'))) first.add(named);

  const parts: [string, string[]][] = [
    [FIRST_PART, [...first]],
    [CARDS, light.filter((file) => !first.has(file))],
    ...heavy.map((file): [string, string[]] => [file.replace(/-[\w-]{8}\./, '.'), [file]]),
  ];
  return Object.fromEntries(parts.map(([part, names]) => [part, names.map((name) => `assets/${name}`)]));
}
