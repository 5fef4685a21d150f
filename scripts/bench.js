// @ts-check
import { installBrowsers } from './install-browsers.js';
import { installPackages } from './install-packages.js';
import { runPackage } from './run.js';

installPackages();
await installBrowsers();
runPackage('wxt', ['build', '--level', 'warn']);
runPackage('tsx', ['tests/bench/run.ts', ...process.argv.slice(2)]);
