import { type Signal, signal } from '@preact/signals';
import { artworkKeyOf, type Drawable, identityOf } from '../../../../engine/cards/symbols/symbol.ts';
import { LIMITS } from '../../../../engine/shared/limits.ts';
import type { CardCompute } from '../../lanes.ts';
import { builtinUrl } from './builtin-artwork.ts';

/** More than any deck shows at once. */
const MOST_KEPT = 2 * LIMITS.symbols;

/**
 * Gives a square image of a symbol. While it is being painted, that is the symbol's last one or none, and a view
 * that asked is then drawn again.
 */
export function createPreviews(compute: CardCompute): (symbol: Drawable) => string | undefined {
  const paint = compute.job('pictures', 'preview');
  const urls = new Map<string, Signal<string | undefined>>();
  const latest = new Map<string, string>();

  function request(symbol: Drawable): Signal<string | undefined> {
    const image =
      symbol.kind === 'builtin' && !symbol.caption
        ? builtinUrl(symbol.id)
        : paint(symbol).then((bytes) => URL.createObjectURL(new Blob([bytes], { type: 'image/png' })));
    if (typeof image === 'string') return signal(image);
    const url = signal(latest.get(identityOf(symbol)));
    image.then(
      (made) => {
        url.value = made;
        latest.set(identityOf(symbol), made);
      },
      // The layout needs the same artwork, and reports the fault. The next view to ask tries again.
      () => urls.delete(artworkKeyOf(symbol)),
    );
    return url;
  }

  function forgetOldest(): void {
    const [[key, url]] = urls;
    latest.clear();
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
