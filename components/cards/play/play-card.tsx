import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hitAreas } from '../../../engine/cards/play/hit-areas.ts';
import type { PlayableDeck } from '../../../engine/cards/play/playable.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import { t } from '../../shared/texts/text.ts';
import { CardFace, cardViewBox } from '../card/card-view.tsx';

interface PlayCardProps {
  readonly deck: PlayableDeck;
  readonly card: number;
  /** Meanings to ring. The others fade. */
  readonly ringed?: readonly number[];
  /** Left out for a card that is only looked at. */
  readonly onPick?: (meaning: number) => void;
}

const ARROW_STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** A card as it prints. Each symbol is a button in the shape of its ink; Tab goes by card, and the arrows within one. */
export function PlayCard({ deck, card, ringed, onPick }: PlayCardProps): VNode {
  const { placed, colours } = deck.cards[card];
  const art = useMemo(() => deck.symbols.map((symbol) => ({ ...symbol, name: '' })), [deck]);
  const areas = useMemo(() => (onPick ? hitAreas(deck, card) : []), [deck, card, !onPick]);
  const highlight =
    ringed && placed.flatMap(({ symbol }) => (ringed.includes(deck.symbols[symbol].meaning) ? symbol : []));
  const fromTop = [...placed.keys()].sort((one, other) => placed[one].y - placed[other].y);

  function onKeyDown(event: KeyboardEvent & { currentTarget: SVGGElement }, meaning: number): void {
    const step = ARROW_STEPS[event.key];
    if (step) {
      const all = [
        ...(event.currentTarget.parentElement?.querySelectorAll<SVGGElement>('[data-symbol]') ?? []),
      ];
      all.at((all.indexOf(event.currentTarget) + step) % all.length)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) onPick?.(meaning);
    } else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: an SVG has no fieldset
    <svg
      class="card-view play-card"
      viewBox={cardViewBox(deck.shape)}
      role="group"
      aria-label={t('play.card', { number: card + 1 })}
      data-card={card}
    >
      <g key={card} class="play-card-face">
        <CardFace
          card={deck.shape}
          cornerRadius={deck.cornerRadius}
          {...{ placed, art, colours, highlight }}
        />
      </g>
      {onPick &&
        fromTop.map((at, order) => {
          const { x, y, scale, symbol } = placed[at];
          const { meaning, words } = deck.symbols[symbol];
          return (
            // biome-ignore lint/a11y/useSemanticElements: an SVG has no button
            <g
              key={order}
              class="play-symbol"
              role="button"
              tabindex={order === 0 ? 0 : -1}
              aria-label={words.join(', ') || t('play.picture', { number: meaning + 1 })}
              data-symbol={meaning}
              // A second finger on the screen makes no click, so two players need the pointer's own event.
              onPointerDown={(event) => event.button === 0 && onPick(meaning)}
              onClick={(event) => event.detail === 0 && onPick(meaning)}
              onKeyDown={(event) => onKeyDown(event, meaning)}
            >
              <path d={areas[at]} />
              <circle cx={x} cy={y} r={(scale * FRAME) / 2} />
            </g>
          );
        })}
    </svg>
  );
}
