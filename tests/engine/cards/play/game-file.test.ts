import { expect, test } from 'vitest';
import { gameFile } from '../../../../engine/cards/play/game-file.ts';

test("the user's words cannot end the element that holds them", () => {
  const deck = { name: '</script><img src=x onerror=alert(1)><!--', symbols: [{ words: ['<script>'] }] };
  const file = gameFile(deck, { script: 'start()', style: '', licences: '' });
  const [, json] = file.match(/id="deck">([^<]*)<\/script>/);
  expect(JSON.parse(json)).toEqual(deck);
  expect(file).not.toContain('<img');
});
