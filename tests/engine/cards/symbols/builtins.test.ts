import { describe, expect, it } from 'vitest';
import { BUILTIN_IDS } from '../../../../assets/symbols/builtins.ts';
import { drawings } from '../../../../assets/symbols/drawings.json';
import { symbolName } from '../../../../components/cards/symbols/symbol-name.ts';
import { builtinSymbol } from '../../../../engine/cards/symbols/symbol.ts';

const all = BUILTIN_IDS.map(builtinSymbol);

describe('the built-in symbols', () => {
  it('are enough for 14 a card, each with a drawing of its own', () => {
    expect(all.length).toBeGreaterThanOrEqual(13 ** 2 + 13 + 1);
    expect(Object.keys(drawings)).toEqual(BUILTIN_IDS);
    expect(new Set(Object.values(drawings).map((paths) => JSON.stringify(paths))).size).toBe(all.length);
  });

  it.each([
    ['en', /^[A-Z]/],
    ['ja', /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|^UFO$/u],
    ['zh', /\p{sc=Han}/u],
    ['ko', /\p{sc=Hangul}/u],
  ])('each have a name of their own in %s', (language, script) => {
    const names = all.map((symbol) => symbolName(symbol, language));
    expect(names.filter((name) => !script.test(name))).toEqual([]);
    // A dog and a cow each come as a face too.
    expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual(
      ['dog', 'cow'].map((id) => names[BUILTIN_IDS.indexOf(id)]),
    );
  });
});
