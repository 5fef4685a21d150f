import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brokenRules } from '../../scripts/import-rules.js';

test.each([
  ['the board half to the card half', 'engine/board/odds/a.ts', "export { a } from '../../cards/deck/a.ts';"],
  ['the card half to the board half', 'components/cards/a.tsx', "import '../board/play/a.css';"],
  [
    'one half to the other, a layer down',
    'services/cards/a.ts',
    "import type { A } from '../../engine/board/a.ts';",
  ],
  ['shared to the board half', 'engine/shared/a.ts', "import { a } from '../board/odds/a.ts';"],
  ['shared to the card half', 'components/shared/controls/a.tsx', "import { a } from '../../cards/a.ts';"],
  ['a half to the shell', 'services/board/a.ts', "import { a } from '../app/a.ts';"],
  ['shared to the public interface', 'services/shared/a.ts', "import { a } from '../../engine/index.ts';"],
  ['the assets to the engine', 'assets/games/a.ts', "import type { A } from '../../engine/board/a.ts';"],
  ['the engine to a view', 'engine/board/a.ts', "import { t } from '../../components/shared/texts/text.ts';"],
  ['a view to a service', 'components/cards/a.tsx', "await import('../../services/cards/a.ts');"],
  ['a service to an entrypoint', 'services/app/a.ts', "import '../../entrypoints/popup/a.ts';"],
  ['one entrypoint to another', 'entrypoints/popup/a.ts', "import { a } from '../background/a.ts';"],
  ['source to a test', 'engine/board/a.ts', "import { a } from '../../tests/board/a.ts';"],
  ['the engine to a view library', 'engine/board/a.ts', "import { signal } from '@preact/signals';"],
  ['the engine to chance', 'engine/board/a.ts', 'export const roll = Math.random();'],
  ['a view to the extension API', 'components/cards/a.tsx', "import { browser } from 'wxt/browser';"],
])('refuses a reach from %s', (_kind, file, source) => {
  expect(brokenRules(file, source)).toHaveLength(1);
});

test.each([
  ['engine/board/odds/a.ts', "import * as v from 'valibot'; // Never Math.random."],
  ['engine/index.ts', "export { a } from './board/a.ts'; export { b } from './cards/b.ts';"],
  ['components/board/a.tsx', "import { Button } from '../shared/controls/button.tsx';"],
  ['components/cards/a.tsx', "import { a } from '../../assets/symbols/a.ts';"],
  ['services/app/a.ts', "import { a } from '../cards/a.ts'; import { b } from '../../engine/board/b.ts';"],
  ['entrypoints/popup/a.ts', "import { a } from './cards.tsx'; import { b } from '../../services/app/b.ts';"],
])('%s may hold: %s', (file, source) => {
  expect(brokenRules(file, source)).toEqual([]);
});

test.each(['engine', 'components', 'services'])('all of %s lies in a part that the rule knows', (layer) => {
  const known = ['app', 'board', 'cards', 'shared', 'index.ts'];
  expect(readdirSync(layer).filter((name) => !known.includes(name))).toEqual([]);
});
