// @ts-check
import { installChromium, installReleaseTools } from './install-browsers.js';
import { installPackages } from './install-packages.js';
import { runPackage } from './run.js';

installPackages();
await installChromium();
await installReleaseTools();
runPackage('wxt', ['build', '--level', 'warn']);
runPackage('tsx', ['tests/bench/run.ts', ...process.argv.slice(2)]);
