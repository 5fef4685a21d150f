// The first two steps of an import: zips are opened, and all the files are sorted by kind and path.
import { baseName } from '../../../../engine/cards/symbols/file-names.ts';
import { comparePaths, type FileKind, kindOfFile } from '../../../../engine/cards/symbols/imported.ts';
import { isGuessed, ZIP_ENCODINGS } from '../../../../engine/shared/encodings.ts';
import { DigspotError, type Fault, toFault } from '../../../../engine/shared/errors.ts';
import { LIMITS } from '../../../../engine/shared/limits.ts';
import type { ZipFile } from '../../../../engine/shared/open-zip.ts';

/** A file of its own, or one in a zip, which stays packed until it is read. */
export interface Entry {
  /** With its folders. */
  readonly path: string;
  readonly kind: FileKind;
  readonly size: number;
  /** Whether it came in a folder or a zip. */
  readonly isInside: boolean;
  read(): Promise<Blob>;
}

export interface FileFault {
  readonly file: string;
  readonly fault: Fault;
}

export interface Expansion {
  readonly entries: Entry[];
  readonly decks: File[];
  readonly refused: FileFault[];
}

/** The names in a zip that does not say their encoding. */
export interface ZipNames {
  readonly file: string;
  readonly encoding: string;
  read(encoding: string): string[];
}

/** Resolves with the encoding that the user agreed to, or with none if the zip is to be left. */
type ConfirmNames = (names: ZipNames) => Promise<string | undefined>;

/** A photo may have a sidecar and a film, and when zipped on a Mac each has a twin in `__MACOSX`. */
const ZIP_LIMITS = { entries: 6 * LIMITS.symbols, megabytes: 1000 };

export async function expandFiles(files: readonly File[], confirm: ConfirmNames): Promise<Expansion> {
  const { entries, decks, refused }: Expansion = { entries: [], decks: [], refused: [] };
  for (const file of files) {
    const path = (file.webkitRelativePath || file.name).normalize();
    const kind = kindOfFile(path, files.length > 1);
    if (kind !== 'zip') {
      entries.push({ path, kind, size: file.size, isInside: path.includes('/'), read: async () => file });
      continue;
    }
    try {
      const { openZip } = await import('../../../../engine/shared/open-zip.ts');
      const packed = await openZip(file, ZIP_LIMITS);
      if (packed.some(({ name }) => baseName(name) === 'deck.json')) decks.push(file);
      else entries.push(...entriesOf(packed, await namesIn(packed, path, confirm)));
    } catch (error) {
      refused.push({ file: path, fault: toFault(error) });
    }
  }
  const shown = entries.filter(({ kind }) => kind !== 'system');
  return { entries: shown.sort((a, b) => comparePaths(a.path, b.path)), decks, refused };
}

function entriesOf(packed: readonly ZipFile[], names: readonly string[]): Entry[] {
  return packed.map(({ size, read }, at) => {
    const path = names[at].normalize();
    return { path, kind: kindOfFile(path), size, isInside: true, read: async () => new Blob([await read()]) };
  });
}

/** All the unmarked names decide their encoding together, as one alone is too short to tell. */
async function namesIn(packed: readonly ZipFile[], file: string, confirm: ConfirmNames): Promise<string[]> {
  const unmarked = packed.flatMap(({ unmarkedName = [] }) => [...unmarkedName, 0x0a]);
  if (unmarked.every((byte) => byte < 0x80)) return packed.map(({ name }) => name);
  const { decodeText } = await import('../../../../engine/shared/decode-text.ts');
  const guess = decodeText(Uint8Array.from(unmarked), undefined, ZIP_ENCODINGS);
  const read = (encoding: string): string[] =>
    packed.map(({ name, unmarkedName }) =>
      unmarkedName ? decodeText(unmarkedName, encoding).text.replaceAll('\\', '/') : name,
    );
  const encoding = isGuessed(guess)
    ? await confirm({ file, encoding: guess.encoding, read })
    : guess.encoding;
  if (!encoding) throw new DigspotError('import-cancelled', 'import: cancelled');
  return read(encoding);
}
