import { MAX_NAME_LENGTH } from './symbol.ts';

export interface NamedFile {
  /** As the list writes it, with or without an extension. */
  file: string;
  /** May hold line breaks. */
  name: string;
}

const EXTENSION = /\.(png|apng|jpe?g|jfif|webp|gif|avif|bmp|svg|hei[cf]|hif|tiff?)$/i;

export function isPictureFile(path: string): boolean {
  return EXTENSION.test(path);
}

export function withoutExtension(name: string): string {
  return name.replace(EXTENSION, '');
}

/** macOS spells accents and dakuten in file names as separate characters, unlike any keyboard. */
export function baseName(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? path).normalize();
}

export function nameFromFile(path: string): string {
  return withoutExtension(baseName(path)).replaceAll('_', ' ').trim().slice(0, MAX_NAME_LENGTH);
}
