import { compareFileNames, isJunk, isSidecar, roleOf } from '../../../../engine/cards/symbols/file-names.ts';
import type { ChosenEncodings, Imported, ImportProgress } from '../../../../engine/cards/symbols/imported.ts';
import { outcomeOf } from '../../../../engine/shared/errors.ts';
import type { JobControl } from '../../../../engine/shared/job.ts';
import { checkLimit } from '../../../../engine/shared/limits.ts';
import { pathOf, type SymbolService } from '../symbol-service.ts';

export interface ReadFile {
  readonly file: File;
  readonly results: readonly Imported[];
  readonly encodings?: ChosenEncodings;
}

/** A folder that was picked on purpose may itself be a hidden one. */
const belowTopFolder = (file: File): string => pathOf(file).replace(/^[^/]*\//, '');

const isPicture = ({ name }: File): boolean => roleOf(name) === 'picture';

/**
 * Reads one file at a time, or two pictures, which bounds the memory. One that fails does not stop the rest, and
 * cancelling yields those read so far. `symbols` is how many the deck has already.
 */
export async function importFiles(
  service: Pick<SymbolService, 'importFile'>,
  offered: readonly File[],
  symbols: number,
  { signal, report }: JobControl<ImportProgress>,
): Promise<ReadFile[]> {
  const visible = offered.filter((file) => !isJunk(belowTopFolder(file)));
  const wanted = visible.filter(({ name }) => !isSidecar(name));
  // Sidecar files that come alone were picked on purpose, so they are read and any refusal is reported.
  const files = (wanted.length > 0 ? wanted : visible).sort((a, b) => compareFileNames(pathOf(a), pathOf(b)));
  checkLimit('symbols', symbols + files.filter(isPicture).length, 'files');

  const read: ReadFile[] = [];
  const soFar = (): Imported[] => read.flatMap(({ results }) => results);
  const tell = ({ done, total }: ImportProgress): void =>
    report?.({ done: soFar().length + done, total: soFar().length + total + files.length - read.length - 1 });

  async function readAfter(earlier: Promise<void> | undefined, file: File): Promise<void> {
    const taken = symbols + soFar().filter(({ kind }) => kind === 'picture').length;
    tell({ done: 0, total: 1 });
    const outcome = await outcomeOf(() =>
      service.importFile({ file, symbols: taken }, { signal, report: tell }),
    );
    await earlier;
    if ('value' in outcome) read.push({ file, results: outcome.value });
    else if (!signal?.aborted)
      read.push({ file, results: [{ kind: 'refused', file: pathOf(file), ...outcome }] });
  }

  const readings: Promise<void>[] = [];
  for (const [at, file] of files.entries()) {
    const mayOverlap = at > 0 && isPicture(files[at - 1]) && isPicture(file);
    await readings.at(mayOverlap ? -2 : -1);
    if (signal?.aborted) break;
    readings.push(readAfter(readings.at(-1), file));
  }
  await readings.at(-1);
  return read;
}
