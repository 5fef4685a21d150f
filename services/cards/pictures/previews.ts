import { type Signal, signal } from '@preact/signals';
import { artworkKeyOf, type DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { LIMITS } from '../../../engine/shared/limits.ts';
import type { CardCompute } from '../lanes.ts';
import { builtinUrl } from './builtin-artwork.ts';

/** More than any deck shows at once. */
const MOST_KEPT = 2 * LIMITS.symbols;

/** Gives a square image of a symbol. Undefined while it is being painted: a view that asked is then drawn again. */
export function createPreviews(compute: CardCompute): (symbol: DeckSymbol) => string | undefined {
  const paint = compute.job('pictures', 'preview');
  const urls = new Map<string, Signal<string | undefined>>();

  function request(symbol: DeckSymbol): Signal<string | undefined> {
    if (symbol.kind === 'builtin') return signal(builtinUrl(symbol.id));
    const url = signal<string>();
    paint(symbol).then(
      (bytes) => {
        url.value = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
      },
      // The layout needs the same artwork, and reports the fault. The next view to ask tries again.
      () => urls.delete(artworkKeyOf(symbol)),
    );
    return url;
  }

  function forgetOldest(): void {
    const [[key, url]] = urls;
    URL.revokeObjectURL(url.peek() ?? '');
    urls.delete(key);
  }

  return (symbol) => {
    const key = artworkKeyOf(symbol);
    const url = urls.get(key) ?? request(symbol);
    urls.set(key, url);
    if (urls.size > MOST_KEPT) forgetOldest();
    return url.value;
  };
}
