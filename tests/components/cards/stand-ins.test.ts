import { expect, test } from 'vitest';
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import { standInsFor } from '../../../components/cards/symbols/stand-ins.ts';
import { picture, word } from '../../engine/cards/symbols/support.ts';

test('a built-in symbol that shares its name with a word or picture, in any language, stands in last', () => {
  const order = standInsFor([
    word('CAT'),
    word('いぬ'),
    picture('1.png', { name: 'Anchor' }),
    word('justice'),
  ]);
  expect(order.slice(-3)).toEqual(['anchor', 'cat', 'dog']);
  expect(order.toSorted()).toEqual(BUILTIN_IDS.toSorted());
});
