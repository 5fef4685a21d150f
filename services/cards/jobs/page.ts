import type { Fault } from '../../../engine/shared/errors.ts';
import { getPicture, putPicture } from '../library/pictures.ts';
import { svgToPng } from '../pictures/import/draw-svg.ts';

export const jobs = {
  /** From the library's SVG to a PNG there, by their ids. */
  async drawSvg(id: string): Promise<{ id: string; warnings: Fault[] }> {
    const { png, warnings } = await svgToPng(await getPicture(id));
    return { id: await putPicture(png), warnings };
  },
};
