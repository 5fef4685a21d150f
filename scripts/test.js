// @ts-check
// `--release` runs the slow tests, which alone need Firefox, a desktop and the other two builds. Other arguments go to vitest.
import { installChromium, installReleaseTools } from './install-browsers.js';
import { installPackages } from './install-packages.js';
import { buildWebPage, runPackage } from './run.js';

const isRelease = process.argv.includes('--release');
const asked = process.argv.slice(2).filter((argument) => argument !== '--release');
const projects = isRelease
  ? ['--project=release', '--project=phone']
  : ['--project=unit', '--project=browser'];

installPackages();
await installChromium();
runPackage('wxt', ['build', '--level', 'warn']);
if (isRelease) {
  await installReleaseTools();
  runPackage('wxt', ['build', '--browser', 'firefox', '--level', 'warn']);
  buildWebPage();
}
const namesProject = asked.some((argument) => argument.startsWith('--project'));
runPackage('vitest', ['run', ...(namesProject ? [] : projects), ...asked]);
