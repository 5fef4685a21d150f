import type { PlayableDeck } from './playable.ts';

/** The built game: the same views that play in the Cards tab. */
export interface GameProgram {
  readonly script: string;
  readonly style: string;
  /** The licences of the code and the drawings in the file. */
  readonly licences: string;
}

/** The id of the element that holds the deck. */
export const DECK_ELEMENT = 'deck';

const POLICY = "default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

/** One page that plays the deck, and can load nothing else. The user's words are only in its JSON, which has no `<`. */
export function gameFile(deck: PlayableDeck, { script, style, licences }: GameProgram): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Digspot</title>
<style>${style}</style>
<body>
<noscript>Open this file in a web browser to play.</noscript>
<script type="application/json" id="${DECK_ELEMENT}">${JSON.stringify(deck).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
<script type="text/plain">${licences}</script>
`;
}
