import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import { type BuiltinSymbol, type DeckSymbol, unusedBuiltins } from '../symbols/symbol.ts';
import { builtinNames } from './names.ts';

const plain = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

/** Up to `count` built-in symbols to join `present`, none of which doubles one of them. */
export function chooseStandIns(present: readonly DeckSymbol[], count: number): BuiltinSymbol[] {
  const taken = new Set(
    present.flatMap((one) => (one.kind === 'word' ? [one.text, one.name] : [one.name])).map(plain),
  );
  const free = BUILTIN_IDS.filter((id) => !builtinNames(id).some((name) => taken.has(plain(name))));
  return unusedBuiltins(free, present, count);
}
