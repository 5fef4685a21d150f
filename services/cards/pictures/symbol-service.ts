import type { SymbolService } from '../../../components/cards/symbols/symbol-service.ts';
import { checkPictureBytes, isMarkup, MARKUP_BYTES } from '../../../engine/cards/pictures/inspect.ts';
import type { CardCompute } from '../lanes.ts';
import { getPicture } from '../library/pictures.ts';
import { createPreviews } from './artwork/previews.ts';
import { bytesOf } from './canvas.ts';
import { createCutService } from './cuts/cut-service.ts';
import { lacksFont } from './missing-font.ts';

export function createSymbolService(compute: CardCompute): SymbolService {
  const importPicture = compute.job('imports', 'importPicture');
  return {
    ...createPreviews(compute),
    loadPicture: getPicture,
    findPictures: compute.job('drawings', 'find'),
    searchDrawings: compute.job('drawings', 'search'),
    findAlike: compute.job('imports', 'findAlike'),
    ...createCutService(compute),
    lacksFont,

    async readPicture(file, path) {
      checkPictureBytes(file.size);
      // The worker names the cause if the file cannot be read.
      const start = await bytesOf(file.slice(0, MARKUP_BYTES)).catch(() => new Uint8Array());
      // No worker can draw an SVG.
      const drawn = isMarkup(start) ? await (await import('./import/draw-svg.ts')).svgToPng(file) : undefined;
      const url = URL.createObjectURL(drawn?.png ?? file);
      const symbol = await importPicture({ url, path }).finally(() => URL.revokeObjectURL(url));
      return { symbol, warnings: drawn?.warnings ?? [] };
    },
  };
}
