import { getPicture, putPicture } from '../library/pictures.ts';
import { svgToPng } from '../pictures/draw-svg.ts';

export const jobs = {
  /** From the library's SVG to a PNG there, by their ids. */
  drawSvg: async (id: string): Promise<string> => putPicture(await svgToPng(await getPicture(id))),
};
