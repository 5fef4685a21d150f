import { type Signal, signal } from '@preact/signals';
import type { SymbolService } from '../../../../components/cards/symbols/symbol-service.ts';
import type { Sticker } from '../../../../engine/cards/pictures/border.ts';
import { artworkKeyOf, type Drawable, identityOf } from '../../../../engine/cards/symbols/symbol.ts';
import { LIMITS } from '../../../../engine/shared/limits.ts';
import type { CardCompute } from '../../lanes.ts';
import { builtinUrl } from './builtin-artwork.ts';

/** More than any deck shows at once. */
const MOST_KEPT = 2 * LIMITS.symbols;

interface Preview {
  readonly url: string;
  readonly sticker?: Sticker<string>;
}

/**
 * Gives a square image of a symbol. While it is being painted, that is the symbol's last one or none, and a view
 * that asked is then drawn again.
 */
export function createPreviews(compute: CardCompute): Pick<SymbolService, 'previewUrl' | 'stickerOf'> {
  const paint = compute.job('pictures', 'preview');
  const previews = new Map<string, Signal<Preview | undefined>>();
  const latest = new Map<string, Preview>();

  function request(symbol: Drawable): Signal<Preview | undefined> {
    const drawing = symbol.kind === 'builtin' && !symbol.caption && builtinUrl(symbol.id);
    if (typeof drawing === 'string') return signal({ url: drawing });
    const making: Promise<Preview> = drawing
      ? drawing.then((url) => ({ url }))
      : paint(symbol).then(({ png, sticker }) => ({
          url: URL.createObjectURL(new Blob([png], { type: 'image/png' })),
          sticker,
        }));
    const preview = signal(latest.get(identityOf(symbol)));
    making.then(
      (made) => {
        preview.value = made;
        latest.set(identityOf(symbol), made);
      },
      // The layout needs the same artwork, and reports the fault. The next view to ask tries again.
      () => previews.delete(artworkKeyOf(symbol)),
    );
    return preview;
  }

  function forgetOldest(): void {
    const [[key, preview]] = previews;
    latest.clear();
    URL.revokeObjectURL(preview.peek()?.url ?? '');
    previews.delete(key);
  }

  function previewOf(symbol: Drawable): Preview | undefined {
    const key = artworkKeyOf(symbol);
    const preview = previews.get(key) ?? request(symbol);
    previews.set(key, preview);
    if (previews.size > MOST_KEPT) forgetOldest();
    return preview.value;
  }

  return {
    previewUrl: (symbol) => previewOf(symbol)?.url,
    stickerOf: (symbol) => previewOf(symbol)?.sticker,
  };
}
