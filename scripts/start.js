// @ts-check
import { installPackages } from './install-packages.js';
import { runPackage } from './run.js';

installPackages();
runPackage('wxt', ['build', '--level', 'warn']);
await import('./launcher/digspot.js');
