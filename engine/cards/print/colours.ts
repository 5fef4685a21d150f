export const INK = '#1d1b17';
export const WHITE = '#ffffff';

/** A warm white, for panels on a coloured ground. */
export const CREAM = '#fffdf7';
/** For stars, players and other small things. */
export const CHEERFUL_COLOURS = ['#f0645a', '#3aa7dc', '#f9b233', '#55b874', '#a57bd8'];

/** One a set. White type reads on each, and the first ones differ most. */
export const SET_COLOURS = [
  '#c62828',
  '#1565c0',
  '#2e7d32',
  '#e07000',
  '#6a1b9a',
  '#212121',
  '#d81b8c',
  '#00939c',
  '#795548',
  '#8a8a00',
  '#1a237e',
  '#6b7c85',
];

/** From `#rrggbb`, each from 0 to 1. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

/** `colour`, moved a `share` of the way to `other`. */
export function mixed(colour: string, other: string, share: number): string {
  const to = channelsOf(other);
  return toColour(channelsOf(colour).map((from, at) => from + (to[at] - from) * share));
}

/** A ground in the colour's hue. It starts from a brighter form, since a dark colour mixed with white is grey. */
export function pale(colour: string, whiteness: number): string {
  const channels = channelsOf(colour);
  const brightest = Math.max(...channels);
  const bright = brightest === 0 ? WHITE : toColour(channels.map((channel) => channel / brightest));
  return mixed(mixed(bright, colour, 0.35), WHITE, whiteness);
}

function toColour(channels: readonly number[]): string {
  return `#${channels
    .map((channel) =>
      Math.round(255 * channel)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

function isLight(colour: string): boolean {
  const [red, green, blue] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.55;
}

/** The colour of type on this ground. */
export function inkOn(ground: string): string {
  return isLight(ground) ? INK : WHITE;
}

/** The colour, darkened if it would not read on white. */
export function onWhite(colour: string): string {
  return isLight(colour) ? mixed(colour, INK, 0.5) : colour;
}

/** Blue or orange, whichever differs more from the colour. Colour-blind eyes tell those two apart best. */
export function contrasting(colour: string): string {
  const [red, , blue] = channelsOf(colour);
  return red > blue ? SET_COLOURS[1] : SET_COLOURS[3];
}
