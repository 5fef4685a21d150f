// @ts-check
import { installPackages } from './install-packages.js';
import { CHROMIUM, findBrowser } from './launcher/find-browser.js';
import { buildWebPage, runPackage } from './run.js';

const NOT_OPENING = ['--help', '-h', '--path', '--version', '--web'];

installPackages();
if (!process.argv.includes('--web')) runPackage('wxt', ['build', '--level', 'warn']);
if (
  !NOT_OPENING.some((flag) => process.argv.includes(flag)) &&
  !process.env[CHROMIUM.setting] &&
  !findBrowser(CHROMIUM)
) {
  console.log(
    'No Chromium-family browser was found, so Digspot runs as a web page. DIGSPOT_BROWSER can name one.',
  );
  process.argv.push('--web');
}
if (process.argv.includes('--web')) buildWebPage();
await import('./launcher/digspot.js');
