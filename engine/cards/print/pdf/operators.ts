// A drawing as PDF operators, one a line.

import { channelsOf } from '../colours.ts';
import { type Artwork, artKey, type Drawing, type Mark, type Path } from '../drawing.ts';
import { short } from '../paths.ts';

const PATH_OPERATORS = { M: 'm', L: 'l', C: 'c', Z: 'h' };

/** `drawArt` has the operators that draw each piece of art, by its key. */
export function drawingOperators(drawing: Drawing, drawArt: ReadonlyMap<string, string>): string {
  const operators = (mark: Mark): string[] => {
    switch (mark.kind) {
      case 'fill':
        return [`${rgb(mark.colour)} rg`, pathOperators(mark.path), 'f'];
      case 'stroke': {
        const { width, colour, dash } = mark.pen;
        return [
          `${short(width)} w`,
          `[${dash ? short(dash) : ''}] 0 d`,
          `${rgb(colour)} RG`,
          pathOperators(mark.path),
          'S',
        ];
      }
      case 'art':
        return [...(mark.colour ? [`${rgb(mark.colour)} rg`] : []), drawArt.get(artKey(mark.art)) ?? ''];
      case 'clip':
        return ['q', pathOperators(mark.path), 'W', 'n', ...mark.drawing.flatMap(operators), 'Q'];
      case 'place': {
        const angle = (mark.at.turn * Math.PI) / 180;
        const [cos, sin] = [Math.cos(angle) * mark.scale, Math.sin(angle) * mark.scale];
        return [
          'q',
          transform(cos, sin, -sin, cos, mark.at.x, mark.at.y),
          ...mark.drawing.flatMap(operators),
          'Q',
        ];
      }
    }
  };
  return drawing.flatMap(operators).join('\n');
}

export function fillOperators(paths: Extract<Artwork, { kind: 'paths' }>['paths']): string {
  return paths
    .filter(({ steps }) => steps.length > 0)
    .flatMap(({ fill, evenOdd, steps }) => [
      ...(fill ? [`${rgb(fill)} rg`] : []),
      pathOperators(steps),
      evenOdd ? 'f*' : 'f',
    ])
    .join('\n');
}

export function pathOperators(path: Path): string {
  return path
    .map(([command, ...numbers]) => [...numbers.map((one) => short(one)), PATH_OPERATORS[command]].join(' '))
    .join('\n');
}

/** Six decimals keep quarter turns exact, and are the most that JavaScript writes without an exponent. */
export function transform(...matrix: number[]): string {
  return `${matrix.map((one) => short(one, 6)).join(' ')} cm`;
}

function rgb(colour: string): string {
  return channelsOf(colour)
    .map((channel) => short(channel))
    .join(' ');
}
