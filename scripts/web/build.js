// @ts-check
// Builds the web page into .output/web, or into the folder that is given.
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../run.js';

const outDir = resolve(process.argv[2] ?? join(ROOT, '.output/web'));
await build({ configFile: join(ROOT, 'scripts/web/vite.config.ts'), build: { outDir } });
console.log(`The web page is in ${outDir}`);
