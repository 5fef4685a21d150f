// @ts-check
import { installPackages } from './install-packages.js';
import { runPackage } from './run.js';

installPackages();
// wxt would otherwise take the mode for NODE_ENV.
const env = { ...process.env, NODE_ENV: 'production' };
for (const browser of ['chrome', 'firefox'])
  runPackage('wxt', ['zip', '--browser', browser, '--mode', 'store'], { env });
