import { base64 } from '@scure/base';
import type { PlayArt } from '../../../engine/cards/play/playable.ts';
import { inkOf } from '../../../engine/cards/play/prepare.ts';
import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { paintSymbol, symbolMask } from '../pictures/artwork/artwork.ts';
import { builtinUrl } from '../pictures/artwork/builtin-artwork.ts';
import { bytesOf } from '../pictures/canvas.ts';

/** Half of a card that fills a projector's height. */
const SIDE = 512;

async function urlOf(symbol: Drawable): Promise<string> {
  const drawing = symbol.kind === 'builtin' && !symbol.caption && (await builtinUrl(symbol.id));
  if (drawing) return drawing;
  // A browser that cannot write WebP gives a PNG.
  const image = await (await paintSymbol(symbol, SIDE)).convertToBlob({ type: 'image/webp', quality: 0.85 });
  return `data:${image.type};base64,${base64.encode(await bytesOf(image))}`;
}

export const jobs = {
  async paint(symbols: readonly Drawable[], { signal }: JobControl): Promise<PlayArt[]> {
    const art: PlayArt[] = [];
    for (const symbol of symbols) {
      await yieldToMessages(signal);
      art.push({ url: await urlOf(symbol), ink: inkOf(await symbolMask(symbol)) });
    }
    return art;
  },
};
