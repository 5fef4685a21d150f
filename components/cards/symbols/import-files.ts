import { compareFileNames, isJunk, isSidecar, roleOf } from '../../../engine/cards/symbols/file-names.ts';
import type { ChosenEncodings, Imported, ImportProgress } from '../../../engine/cards/symbols/imported.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { checkLimit } from '../../../engine/shared/limits.ts';
import { pathOf, type SymbolService } from './symbol-service.ts';

export interface ReadFile {
  readonly file: File;
  readonly results: readonly Imported[];
  readonly encodings?: ChosenEncodings;
}

/** A folder that was picked on purpose may itself be a hidden one. */
const belowTopFolder = (file: File): string => pathOf(file).replace(/^[^/]*\//, '');

/**
 * Reads the files one at a time, which bounds the memory. One that fails does not stop the rest, and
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
  checkLimit('symbols', symbols + files.filter(({ name }) => roleOf(name) === 'picture').length, 'files');

  const read: ReadFile[] = [];
  for (const [at, file] of files.entries()) {
    if (signal?.aborted) break;
    const soFar = read.flatMap(({ results }) => results);
    const tell = ({ done, total }: ImportProgress): void =>
      report?.({ done: soFar.length + done, total: soFar.length + total + files.length - at - 1 });
    const taken = symbols + soFar.filter(({ kind }) => kind === 'picture').length;
    tell({ done: 0, total: 1 });
    try {
      read.push({
        file,
        results: await service.importFile({ file, symbols: taken }, { signal, report: tell }),
      });
    } catch (error) {
      if (signal?.aborted) break;
      read.push({ file, results: [{ kind: 'refused', file: pathOf(file), fault: toFault(error) }] });
    }
  }
  return read;
}
