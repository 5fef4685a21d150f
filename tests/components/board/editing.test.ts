import { expect, test } from 'vitest';
import { EVENTS, ITEM_SHAPES, STELLA_SORA } from '../../../assets/games/presets.ts';
import { BoardToolsModel } from '../../../components/board/editor/tools-model.ts';
import { createFloorModel } from '../../../components/board/play/model/floor-model.ts';
import { savedBoardsStore } from '../../../engine/board/editor/saved-boards.ts';
import { floorsStore } from '../../../engine/board/game/floors.ts';
import { setItemCount } from '../../../engine/board/game/rounds.ts';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import { dugTiles, hit } from '../../engine/board/game/support.ts';
import { storeOf } from './store-of.ts';

/** Two tabs of one profile. */
function openTabs(game = STELLA_SORA) {
  const [floor, boards] = [createFloorModel(storeOf(floorsStore(game))), storeOf(savedBoardsStore)];
  return { floor, tabs: [0, 1].map(() => new BoardToolsModel({ boards, drafts: new Map() }, floor)) };
}

const editorOf = (tools) => tools.dialog.value.editor;
const dugNames = ({ state, game }) => dugTiles(state.value).map((tile) => tileName(game.value, tile));
const erase = (cells) => ({ type: 'paint', cells, on: false });

function saveEdit(tools, edit) {
  tools.edit();
  editorOf(tools).edit(edit);
  tools.save(editorOf(tools), false);
}

function newBoard(tools) {
  tools.create();
  tools.save(editorOf(tools), false);
}

test.each([
  ['left column', [0, 1, 2, 3, 4].map((row) => [0, row]), ['B2', 'E5']],
  ['top row', [0, 1, 2, 3, 4, 5].map((column) => [column, 0]), ['C1', 'F4']],
])('marks stay on their tiles when the %s is erased, and undo brings it back', (_, cells, names) => {
  const { floor, tabs } = openTabs();
  newBoard(tabs[0]);
  floor.play([hit(8)]);
  floor.play([hit(29)]);
  saveEdit(tabs[0], erase(cells));
  expect(dugNames(floor)).toEqual(names);
  floor.send('undo');
  floor.send('redo');
  expect(dugNames(floor)).toEqual(names);

  floor.send('undo');
  floor.open(STELLA_SORA);
  floor.open(tabs[0].services.boards.state.value[0]);
  expect([dugNames(floor), tabs[0].boards[0].cells.length]).toEqual([['C2', 'F5'], 30]);
});

test('an edited preset keeps its marks in a copy, which undo does not turn back into the preset', () => {
  const { floor, tabs } = openTabs();
  floor.play([hit(10)]);
  saveEdit(tabs[0], { type: 'rules', rules: { mayTouch: false } });
  expect(dugNames(floor)).toEqual(['11']);
  floor.send('undo');
  expect(floor.game.value).toMatchObject({ id: tabs[0].boards[0].id, mayTouch: true });
});

test("a draft left by Escape is saved beside another tab's newer board", () => {
  const { tabs } = openTabs();
  const [first, second] = tabs;
  newBoard(first);
  first.edit();
  editorOf(first).edit(erase([[0, 0]]));
  first.close();
  saveEdit(second, { type: 'resize', size: { columns: 8 } });

  first.edit();
  expect(first.isOvertaken(editorOf(first))).toBe(true);
  first.save(editorOf(first), false);
  expect(first.boards.map(({ cells }) => cells.length)).toEqual([40, 29]);
});

test('undo brings back the item counts that another event has replaced', () => {
  const { floor } = openTabs(EVENTS[0].game);
  floor.play(setItemCount(floor.state.value, { shape: ITEM_SHAPES[6] }, 1));
  const own = floor.state.value;
  floor.openEvent(EVENTS[0].game);
  expect(floor.state.value).toEqual(own);
  floor.openEvent(EVENTS[1].game);
  expect(floor.state.value.treasures).toEqual(EVENTS[1].game.treasures);
  floor.send('undo');
  expect(floor.state.value).toEqual(own);
});
