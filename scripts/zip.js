// @ts-check
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './install-packages.js';
import { buildWebPage, ROOT, readManifest, runPackage } from './run.js';

installPackages();
// wxt would otherwise take the mode for NODE_ENV.
const env = { ...process.env, NODE_ENV: 'production' };
for (const browser of ['chrome', 'firefox'])
  runPackage('wxt', ['zip', '--browser', browser, '--mode', 'store'], { env });

buildWebPage();
const { zipSync } = await import('fflate');
const page = join(ROOT, '.output', 'web');
const files = readdirSync(page, { recursive: true, encoding: 'utf8' })
  .filter((path) => statSync(join(page, path)).isFile())
  .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(page, path))]);
const zip = join(ROOT, '.output', `digspot-${readManifest(ROOT).version}-web.zip`);
writeFileSync(zip, zipSync(Object.fromEntries(files)));
console.log(`The web page is packed in ${zip}`);
