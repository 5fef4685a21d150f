import type { SymbolService } from '../../../components/cards/symbols/symbols-model.ts';
import type { Imported } from '../../../engine/cards/symbols/imported.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import type { CardCompute } from '../lanes.ts';
import { getPicture } from '../library/pictures.ts';
import type { FileOutcome } from './import-file.ts';
import { createPreviews } from './previews.ts';

export function createSymbolService(compute: CardCompute): SymbolService {
  async function finish(outcome: FileOutcome): Promise<Imported> {
    if (outcome.kind !== 'svg') return outcome;
    const { file } = outcome;
    try {
      const id = await compute.job('page', 'drawSvg')(outcome.id);
      return { kind: 'picture', file, symbol: await compute.job('pictures', 'importDrawn')({ id, file }) };
    } catch (error) {
      return { kind: 'refused', file, fault: toFault(error) };
    }
  }

  return {
    previewUrl: createPreviews(compute),
    loadPicture: getPicture,

    async importFile({ file, symbols }, control) {
      const url = URL.createObjectURL(file);
      const request = { url, name: file.name, symbols };
      const outcomes = await compute
        .job('pictures', 'importFile')(request, control)
        .finally(() => URL.revokeObjectURL(url));
      const imported: Imported[] = [];
      for (const outcome of outcomes) {
        control.signal?.throwIfAborted();
        if (outcome.kind === 'svg') control.report?.({ done: imported.length, total: outcomes.length });
        imported.push(await finish(outcome));
      }
      return imported;
    },
  };
}
