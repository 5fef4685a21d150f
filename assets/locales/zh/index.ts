import { advice } from './advice.ts';
import { board } from './board.ts';
import { builtins } from './builtins.ts';
import { cards } from './cards.ts';
import { common } from './common.ts';
import { editor } from './editor.ts';
import { games } from './games.ts';
import { layout } from './layout.ts';
import { overlay } from './overlay.ts';
import { play } from './play.ts';
import { print } from './print.ts';
import { reading } from './reading.ts';
import { rules } from './rules.ts';
import { symbols } from './symbols.ts';
import { words } from './words.ts';

export const zh = {
  ...common,
  ...board,
  ...games,
  ...advice,
  ...editor,
  ...overlay,
  ...reading,
  ...cards,
  ...symbols,
  ...words,
  ...builtins,
  ...layout,
  ...print,
  ...play,
  ...rules,
};
