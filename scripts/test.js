// @ts-check
import { installBrowsers } from './install-browsers.js';
import { installPackages } from './install-packages.js';
import { buildWebPage, runPackage } from './run.js';

installPackages();
await installBrowsers();
for (const browser of ['chrome', 'firefox'])
  runPackage('wxt', ['build', '--browser', browser, '--level', 'warn']);
buildWebPage();
const asked = process.argv.slice(2);
runPackage('vitest', ['run', ...(asked.length > 0 ? asked : ['--project=unit', '--project=browser'])]);
