import type { VNode } from 'preact';
import { type PlayableDeck, symbolsOf } from '../../../engine/cards/play/playable.ts';
import { formatNumber } from '../../shared/texts/text.ts';

/** A symbol's picture, if it has one, and its words. A drawing's own name stands in only where the cards have none. */
export function MeaningView({
  deck,
  meaning,
}: {
  readonly deck: PlayableDeck;
  readonly meaning: number;
}): VNode {
  const sides = symbolsOf(deck, meaning);
  const picture = sides.find(({ isPlain }) => !isPlain);
  const written = sides.filter(({ isPlain }) => isPlain);
  const words = [...new Set((written.length > 0 ? written : sides).flatMap((side) => side.words))];
  return (
    <span class="play-meaning">
      {picture && <img src={picture.url} alt="" />}
      <span>{words.flatMap((word, at) => [at > 0 && ' = ', <bdi key={word}>{word}</bdi>])}</span>
    </span>
  );
}

export function seconds(milliseconds: number, digits: number): string {
  const fraction = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return formatNumber(milliseconds / 1000, { style: 'unit', unit: 'second', ...fraction });
}
