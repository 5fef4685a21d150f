// @ts-check
import { installBrowsers } from './install-browsers.js';
import { installPackages } from './install-packages.js';
import { buildWebPage, runPackage } from './run.js';

installPackages();
await installBrowsers();
for (const browser of ['chrome', 'firefox'])
  runPackage('wxt', ['build', '--browser', browser, '--level', 'warn']);
buildWebPage();
runPackage('vitest', ['run', ...process.argv.slice(2)]);
