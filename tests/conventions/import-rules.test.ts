import { expect, test } from 'vitest';
import { brokenRules } from '../../scripts/import-rules.js';

test.each([
  ['engine/odds/a.ts', "import { t } from '../../components/i18n/text.ts';"],
  ['engine/odds/a.ts', "import { signal } from '@preact/signals';"],
  ['engine/odds/a.ts', "export { buildDeck } from '../deck/build-deck.ts';"],
  ['engine/odds/a.ts', 'export const roll = Math.random();'],
  ['assets/games/a.ts', "import type { Game } from '../../engine/game/game.ts';"],
  ['components/cards/a.tsx', "import { browser } from 'wxt/browser';"],
  ['components/cards/a.tsx', "await import('../../services/panel.ts');"],
  ['components/cards/a.tsx', "import '../board/tile.css';"],
  ['services/a.ts', "import { Button } from '../components/controls/button.tsx';"],
  ['entrypoints/popup/a.ts', "import { serveCards } from '../background/cards.ts';"],
])('%s may not hold: %s', (file, source) => {
  expect(brokenRules(file, source)).toHaveLength(1);
});

test.each([
  ['engine/odds/a.ts', "import * as v from 'valibot'; // Never Math.random."],
  ['components/board/a.tsx', "import { Button } from '../controls/button.tsx';"],
  ['services/a.ts', "import type { TabName } from '../components/app/panel.tsx';"],
  ['entrypoints/popup/a.ts', "import { createCardsAction } from './cards.tsx';"],
])('%s may hold: %s', (file, source) => {
  expect(brokenRules(file, source)).toEqual([]);
});
