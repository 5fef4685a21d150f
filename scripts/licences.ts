// Vite's own list of licences covers one build at a time and leaves out workers. This gathers them all.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { modelLicences } from './model-files.ts';
import { ROOT } from './run.js';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^licen[cs]e/i;

/** By a package's name or scope, the text in assets/licences for one that comes without its own. */
const KEPT_TEXTS: Record<string, string> = {
  wxt: 'wxt.txt',
  '@wxt-dev': 'wxt.txt',
  '@tensorflow': 'tensorflow.txt',
};

const bundled = new Set<string>();

/** Notes each module that has code in a build. */
export function noteLibraries(): Plugin {
  return {
    name: 'note-libraries',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) bundled.add(id);
    },
  };
}

/** Every licence that a build ships, by its path there. It has those of the packages noted so far. */
export function licenceFiles(): Record<string, string> {
  return {
    'LICENSE.txt': read(ROOT, 'LICENSE'),
    'licenses/symbols.txt': read(ROOT, 'assets/symbols/LICENSE.txt'),
    'licenses/libraries.txt': licencesOf([...bundled]),
    ...modelLicences(),
  };
}

/** The licences of the packages that these modules belong to. */
export function licencesOf(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
  return [...folders]
    .map(licenceOf)
    .sort()
    .join(`\n\n${'-'.repeat(80)}\n\n`);
}

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const own = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const kept = KEPT_TEXTS[name.split('/')[0]];
  const texts = kept ? [read(ROOT, 'assets/licences', kept)] : own.map((file) => read(folder, file));
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
}

function read(...path: string[]): string {
  return readFileSync(join(...path), 'utf8');
}
