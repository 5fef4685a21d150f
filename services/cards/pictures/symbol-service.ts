import { pathOf, type SymbolService } from '../../../components/cards/symbols/symbol-service.ts';
import type { Imported } from '../../../engine/cards/symbols/imported.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import type { CardCompute } from '../lanes.ts';
import { getPicture } from '../library/pictures.ts';
import { createPreviews } from './artwork/previews.ts';
import type { FileOutcome } from './import/import-file.ts';

export function createSymbolService(compute: CardCompute): SymbolService {
  async function finish(outcome: FileOutcome): Promise<Imported> {
    if (outcome.kind !== 'svg') return outcome;
    const { id: svg, ...origin } = outcome;
    try {
      const { id, warnings } = await compute.job('page', 'drawSvg')(svg);
      const symbol = await compute.job('pictures', 'importDrawn')({ id, file: origin.file });
      return { ...origin, kind: 'picture', symbol, warnings };
    } catch (error) {
      return { ...origin, kind: 'refused', fault: toFault(error) };
    }
  }

  return {
    previewUrl: createPreviews(compute),
    loadPicture: getPicture,
    findAlike: compute.job('pictures', 'findAlike'),
    findCut: compute.job('cuts', 'findCut'),
    brushMask: compute.job('cuts', 'brushMask'),

    async importFile({ file, ...options }, control) {
      const url = URL.createObjectURL(file);
      const request = { url, name: pathOf(file), ...options };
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
