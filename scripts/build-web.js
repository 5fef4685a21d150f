// @ts-check
import { installPackages } from './install-packages.js';
import { buildWebPage } from './run.js';

installPackages();
buildWebPage();
