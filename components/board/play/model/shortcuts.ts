import { type Gesture, place } from '../../../../engine/board/game/input.ts';
import { letterOf } from '../../../shared/key-letter.ts';
import { outcomesAt } from '../advice/outcomes.ts';
import type { BoardModel } from './board-model.ts';

const TEXT_FIELDS = 'select, textarea, input:not([type=radio], [type=checkbox], [type=range])';

/** The keys that record a miss, a hit and a sinking on the advised tile. */
export const ADVICE_KEYS = { dig: 'A', empty: 'A', treasure: 'H', sunk: 'D' } as const;

const LETTERS: Partial<Record<string, (model: BoardModel, key: KeyboardEvent) => void>> = {
  [ADVICE_KEYS.dig]: (model, { shiftKey }) => model.playAdvised(shiftKey ? 'break' : plainHit(model)),
  [ADVICE_KEYS.treasure]: (model) => model.playAdvised('treasure'),
  [ADVICE_KEYS.sunk]: (model) => model.input.brushes.value.includes('sunk') && model.playAdvised('sunk'),
  B: (model) => useOn(model, 'break', target(model)),
  T: (model) => useOn(model, 'treasure', target(model)),
  S: (model) => model.input.brushes.value.includes('sunk') && useOn(model, 'sunk', target(model)),
  E: (model) => useOn(model, 'edit', target(model)),
  F: (model) => model.digOut(),
  G: (model) => model.input.answerFree(),
  N: (model) => model.nextFloor(),
  Y: (model) => model.redo(),
  Z: (model, { shiftKey }) => (shiftKey ? model.redo() : model.undo()),
};

/** Acts on a key that is a shortcut, unless it is being typed into a field. */
export function handleKey(model: BoardModel, event: KeyboardEvent): void {
  const [target] = event.composedPath();
  const isTyping = target instanceof Element && target.matches(TEXT_FIELDS);
  if (!isTyping && !event.defaultPrevented && pressKey(model, event)) event.preventDefault();
}

function pressKey(model: BoardModel, key: KeyboardEvent): boolean {
  if (key.altKey) return false;
  if (key.code === 'Escape') return model.signals.back() || model.input.escape();
  const letter = letterOf(key);
  const isHistory = letter === 'Z' || letter === 'Y';
  if (!isHistory && (key.ctrlKey || key.metaKey || key.repeat)) return false;
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(key.code)?.[1];
  const action = letter && LETTERS[letter];
  if (digit) choose(model, Number(digit) - 1);
  else if (action) action(model, key);
  return Boolean(digit ?? action);
}

/** One hit, which is the answer "empty" where that is the first on offer. */
function plainHit({ floor, advice }: BoardModel): Gesture {
  const shown = advice.advice.value;
  return shown && outcomesAt(floor.state.value, shown)[0] === 'empty' ? 'empty' : 'dig';
}

function target({ input, advised }: BoardModel): number | undefined {
  return input.cursor.value ?? advised.value;
}

function useOn({ input }: BoardModel, gesture: Gesture, tile: number | undefined): void {
  if (tile !== undefined) input.use(gesture, tile);
}

/** A digit picks from whichever row is asking: signals, placements or brushes. */
function choose({ floor, signals, input, options }: BoardModel, index: number): void {
  const mode = input.mode.value;
  if (signals.picked.value) {
    if (index < floor.state.value.treasures.length) signals.pick(index);
  } else if (mode.kind === 'placing') {
    const option = options.value?.at(index);
    if (option) input.apply(place(mode, option));
  } else if (mode.kind === 'brush' && index < input.brushes.value.length) {
    input.chooseBrush(input.brushes.value[index]);
  }
}
