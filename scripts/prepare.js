// @ts-check
// Builds what the npm package ships: the extension, the web page, and the engine as JavaScript with its types.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './install-packages.js';
import { mendGlobalLink } from './mend-global-link.js';
import { buildWebPage, ROOT, runPackage } from './run.js';

/** `npm pack --silent` prints the tarball's name on standard output, so nothing else may. */
const TO_STDERR = { stdio: [process.stdin, process.stderr, process.stderr] };

installPackages();
runPackage('wxt', ['build', '--level', 'warn'], TO_STDERR);
buildWebPage();
rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
runPackage('typescript', ['--project', 'tsconfig.package.json'], TO_STDERR);
// The package takes in jschardet's browser build, since a bundler that is set for no platform would pick Node's.
const { buildSync } = await import('esbuild');
buildSync({
  absWorkingDir: ROOT,
  entryPoints: ['dist/shared/decode-text.js'],
  outdir: 'dist/shared',
  allowOverwrite: true,
  bundle: true,
  format: 'esm',
  external: ['./encodings.js', 'iconv-lite'],
});
mendGlobalLink();
