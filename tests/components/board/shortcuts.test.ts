import { expect, test, vi } from 'vitest';
import { handleKey } from '../../../components/board/play/model/shortcuts.ts';

// The shortcuts ask whether the key is typed into a field.
vi.stubGlobal('Element', class {});

/** What the key makes the board do, and whether it is kept from the browser. */
function effectsOf(key) {
  const effects = [];
  const note = (effect) => () => effects.push(effect);
  const model = { undo: note('undo'), redo: note('redo'), playAdvised: note('dig'), advice: { advice: {} } };
  handleKey(model, { ...key, composedPath: () => [], preventDefault: note('prevented') });
  return effects;
}

test.each([
  ['Z on QWERTZ', { key: 'z', code: 'KeyY' }, 'undo'],
  ['A on AZERTY', { key: 'a', code: 'KeyQ' }, 'dig'],
  ['the place of Z on a Russian layout', { key: 'я', code: 'KeyZ' }, 'undo'],
  ['the place of A under an IME', { key: 'Process', code: 'KeyA' }, 'dig'],
])('%s is a shortcut', (_, key, effect) => {
  expect(effectsOf(key)).toEqual([effect, 'prevented']);
});

test.each([
  ['Q on AZERTY', { key: 'q', code: 'KeyA' }],
  ['W on AZERTY', { key: 'w', code: 'KeyZ' }],
  ['Ctrl+J on Colemak', { key: 'j', code: 'KeyY', ctrlKey: true }],
])('%s does nothing, though QWERTY has a shortcut in its place', (_, key) => {
  expect(effectsOf(key)).toEqual([]);
});
