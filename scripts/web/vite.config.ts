import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { gameProgram } from '../game-program.ts';
import { licenceFiles, noteLibraries } from '../licences.ts';
import { subjectLayers } from '../model-files.ts';
import { ROOT, readManifest } from '../run.js';
import { installable } from './installable.ts';
import { offlineCopy, PART_STARTS } from './offline-copy.ts';

export default defineConfig({
  root: join(ROOT, 'entrypoints/web'),
  base: './',
  logLevel: 'warn',
  define: {
    VERSION: JSON.stringify(readManifest(ROOT).version),
    'import.meta.env.BROWSER': '"web"',
    'import.meta.env.FIREFOX': 'false',
  },
  build: {
    target: ['chrome123', 'firefox140', 'safari17.5'],
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 3000,
    // The extension's build would take an index.html among the entrypoints for a page of its own.
    rolldownOptions: { input: join(ROOT, 'entrypoints/web/page.html'), output: PART_STARTS },
  },
  plugins: [noteLibraries(), gameProgram(), licences(), installable(), offlineCopy()],
  worker: {
    format: 'es',
    plugins: () => [noteLibraries(), subjectLayers()],
    rolldownOptions: { output: PART_STARTS },
  },
});

function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      for (const [fileName, source] of Object.entries(licenceFiles()))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
