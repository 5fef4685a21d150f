// The sheets for a cutting machine, at true size, each with a layer to print and a layer to cut.
// They hold no text and no style sheet, which cutters' programs read least well.

import { base64 } from '@scure/base';
import type { JobControl } from '../../../shared/job.ts';
import {
  type Artwork,
  artKey,
  artUses,
  type Drawing,
  type GetArtwork,
  type Mark,
  placed,
  stroked,
} from '../drawing.ts';
import type { PrintDesign } from '../faces/print-design.ts';
import { deckPages } from '../pages/pages.ts';
import { outlinePath, pathData, short } from '../paths.ts';
import type { PrintProgress } from '../printable.ts';
import { type FileToZip, sheetNames } from './write-zip.ts';

/** A red hairline, which cutters and lasers commonly take for a cut. */
const CUT_LINE = { width: 0.1, colour: '#ff0000' };
const NAMESPACES =
  'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';

export async function* svgFiles(
  design: PrintDesign,
  getArtwork: GetArtwork,
  { signal, report }: JobControl<PrintProgress> = {},
): AsyncGenerator<FileToZip> {
  const pages = deckPages(design);
  const uses = artUses(pages.flatMap(({ drawing }) => drawing));
  const names = sheetNames(pages);
  const cut = [stroked(outlinePath(design.deck.card, design.settings.cornerRadius), CUT_LINE)];
  for (const [index, { role, size, drawing, slots = [] }] of pages.entries()) {
    const ids = new Map<string, string>();
    const definitions: string[] = [];
    for (const [key, use] of artUses(drawing)) {
      signal?.throwIfAborted();
      const id = `art${ids.size}`;
      ids.set(key, id);
      definitions.push(artworkElement(id, await getArtwork(uses.get(key) ?? use)));
    }
    const [width, height] = [short(size.width), short(size.height)];
    const svg = [
      `<svg ${NAMESPACES} width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">`,
      `<defs>\n${definitions.join('\n')}\n</defs>`,
      layer('Print', drawing, ids),
      ...(role === 'fronts'
        ? [
            layer(
              'Cut',
              slots.map((slot) => placed(slot, cut)),
              ids,
            ),
          ]
        : []),
      '</svg>\n',
    ];
    yield [`${names[index]}.svg`, svg.join('\n')];
    report?.({ done: index + 1, total: pages.length });
  }
}

function layer(name: string, drawing: Drawing, ids: ReadonlyMap<string, string>): string {
  let clips = 0;
  const element = (mark: Mark): string => {
    switch (mark.kind) {
      case 'fill':
        return `<path fill="${mark.colour}" d="${pathData(mark.path)}"/>`;
      case 'stroke': {
        const { width, colour, dash } = mark.pen;
        const dashes = dash ? ` stroke-dasharray="${short(dash)}"` : '';
        return `<path fill="none" stroke="${colour}" stroke-width="${short(width)}"${dashes} d="${pathData(mark.path)}"/>`;
      }
      case 'art':
        return `<use xlink:href="#${ids.get(artKey(mark.art))}"${mark.colour ? ` fill="${mark.colour}"` : ''}/>`;
      case 'clip':
        return clipped(`clip${clips++}`, pathData(mark.path), mark.drawing.map(element).join(''));
      case 'place': {
        const { x, y, turn } = mark.at;
        const transform = `translate(${short(x)} ${short(y)}) rotate(${short(turn)}) scale(${short(mark.scale, 6)})`;
        return `<g transform="${transform}">${mark.drawing.map(element).join('')}</g>`;
      }
    }
  };
  const head = `<g id="${name}" inkscape:groupmode="layer" inkscape:label="${name}" stroke-linecap="round" stroke-linejoin="round">`;
  return [head, ...drawing.map(element), '</g>'].join('\n');
}

function clipped(id: string, path: string, content: string): string {
  return `<clipPath id="${id}"><path clip-rule="evenodd" d="${path}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;
}

function artworkElement(id: string, artwork: Artwork): string {
  const [width, height] = [short(artwork.width), short(artwork.height)];
  const centred = (content: string): string =>
    `<g id="${id}" transform="translate(${-width / 2} ${-height / 2})">${content}</g>`;
  if (artwork.kind === 'paths') {
    const paths = artwork.paths.map(
      ({ fill, evenOdd, steps }) =>
        `<path${fill ? ` fill="${fill}"` : ''}${evenOdd ? ' fill-rule="evenodd"' : ''} d="${pathData(steps)}"/>`,
    );
    return centred(paths.join(''));
  }
  const source = `data:image/${artwork.kind};base64,${base64.encode(artwork.bytes)}`;
  const image = `<image width="${width}" height="${height}" preserveAspectRatio="none" xlink:href="${source}"/>`;
  return centred(artwork.clip ? clipped(`${id}-clip`, pathData(artwork.clip), image) : image);
}
