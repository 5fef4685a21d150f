// Vite's own list of licences covers one build at a time and leaves out workers. This gathers them all.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^licen[cs]e/i;

const bundled = new Set<string>();

/** Notes each package that has code in a build. */
export function noteLibraries(): Plugin {
  return {
    name: 'note-libraries',
    renderChunk(_code, { moduleIds }) {
      for (const [folder] of moduleIds.map((id) => PACKAGE_FOLDER.exec(id) ?? [])) {
        if (folder) bundled.add(folder);
      }
    },
  };
}

/** The licences of the packages noted so far. */
export function libraryLicences(): string {
  return [...bundled]
    .map(licenceOf)
    .sort()
    .join(`\n\n${'-'.repeat(80)}\n\n`);
}

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
