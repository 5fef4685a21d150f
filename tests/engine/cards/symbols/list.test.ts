import { describe, expect, it } from 'vitest';
import { addSymbols, leaveOut, takeIn } from '../../../../engine/cards/symbols/list.ts';
import { artworkKeyOf } from '../../../../engine/cards/symbols/symbol.ts';
import { picture, word } from './support.ts';

const words = (letters) => [...letters].map((letter) => word(letter));

describe('a list of symbols', () => {
  it('takes a picture or a word only once, whatever its name or colour', () => {
    const cat = picture('cat.png');
    const copy = { ...cat, file: 'copy.png' };
    const red = word('a', { colour: '#ff0000' });
    expect(addSymbols([cat], [copy, word('a'), red])).toEqual({
      symbols: [cat, word('a')],
      duplicates: [
        { symbol: copy, of: cat },
        { symbol: red, of: word('a') },
      ],
    });
  });

  it('holds 1,000 symbols and no more', () => {
    const many = Array.from({ length: 1000 }, (_, at) => word(`${at}`));
    expect(addSymbols([], many).symbols).toHaveLength(1000);
    expect(() => addSymbols(many, [word('x')])).toThrow('1,000 symbols');
  });

  it('puts the first spare symbol in the place of one that is left out', () => {
    expect(leaveOut(words('abcde'), 1, 3)).toEqual(words('adceb'));
  });

  it('keeps every symbol that was taken in', () => {
    expect(takeIn(takeIn(words('abcde'), 3), 4).slice(0, 3)).toEqual(words('eda'));
  });

  it('changes the key of the artwork with the crop that shows, and not with the name', () => {
    const crop = { x: 0.4, y: 0.5, zoom: 2 };
    const keys = (...variants) => new Set(variants.map((fields) => artworkKeyOf(picture('a', fields)))).size;
    expect(keys({}, { name: 'b' }, { crop })).toBe(1);
    expect(keys({}, { treatment: 'whole' }, { treatment: 'round' }, { treatment: 'round', crop })).toBe(4);
  });
});
