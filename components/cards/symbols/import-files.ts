import { compareFileNames, isJunk, roleOf } from '../../../engine/cards/symbols/file-names.ts';
import type { Imported, ImportProgress } from '../../../engine/cards/symbols/imported.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { checkLimit } from '../../../engine/shared/limits.ts';
import type { SymbolService } from './symbols-model.ts';

const pathOf = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name;

/**
 * Reads the files one at a time, which bounds the memory. One that fails does not stop the rest, and
 * cancelling yields those read so far. `symbols` is how many the deck has already.
 */
export async function importFiles(
  service: Pick<SymbolService, 'importFile'>,
  offered: readonly File[],
  symbols: number,
  { signal, report }: JobControl<ImportProgress>,
): Promise<Imported[]> {
  const files = offered
    .filter((file) => !isJunk(pathOf(file)))
    .sort((a, b) => compareFileNames(pathOf(a), pathOf(b)));
  checkLimit('symbols', symbols + files.filter(({ name }) => roleOf(name) === 'picture').length, 'files');

  const results: Imported[] = [];
  for (const [at, file] of files.entries()) {
    if (signal?.aborted) break;
    const tell = ({ done, total }: ImportProgress): void =>
      report?.({ done: results.length + done, total: results.length + total + files.length - at - 1 });
    const taken = symbols + results.filter(({ kind }) => kind === 'picture').length;
    tell({ done: 0, total: 1 });
    try {
      results.push(...(await service.importFile({ file, symbols: taken }, { signal, report: tell })));
    } catch (error) {
      if (!signal?.aborted) results.push({ kind: 'refused', file: file.name, fault: toFault(error) });
    }
  }
  return results;
}
