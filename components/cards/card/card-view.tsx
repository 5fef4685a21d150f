import type { ComponentChildren, VNode } from 'preact';
import type { PlacedSymbol } from '../../../engine/cards/layout/layout.ts';
import { type CardShape, cardBox, cardPath } from '../../../engine/cards/layout/outline.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import { Ring } from './ring.tsx';
import './card-view.css';

export interface SymbolArt {
  /** A square picture; undefined while it loads. */
  readonly url?: string;
  readonly name: string;
  /** A ring around a word would take in its neighbours too. */
  readonly isWord: boolean;
}

interface FaceProps {
  readonly card: CardShape;
  readonly placed: readonly PlacedSymbol[];
  /** By symbol number. */
  readonly art: readonly SymbolArt[];
  /** Symbols to single out; the others fade. */
  readonly highlight?: readonly number[];
}

interface CardViewProps extends FaceProps {
  readonly label: string;
}

/** A ring's radius, as a share of its symbol's frame. */
const RING = 0.58;

export function CardView({ label, ...face }: CardViewProps): VNode {
  const { card, placed, art, highlight } = face;
  const ringed = placed.filter(({ symbol }) => highlight?.includes(symbol) && !art.at(symbol)?.isWord);
  return (
    <svg class="card-view" viewBox={viewBoxOf(card)} role="img" aria-label={label}>
      <desc>{placed.map(({ symbol }) => art.at(symbol)?.name).join(', ')}</desc>
      <CardFace {...face}>
        {ringed.map(({ symbol, x, y, scale }) => (
          <Ring key={symbol} class="card-view-ring" card={card} x={x} y={y} radius={RING * FRAME * scale} />
        ))}
      </CardFace>
    </svg>
  );
}

/** In millimetres about the card's centre, as placements are. */
export function viewBoxOf(card: CardShape): string {
  const { width, height } = cardBox(card);
  return `${-width / 2} ${-height / 2} ${width} ${height}`;
}

/** The paper and what is printed on it. Children lie under the symbols. */
export function CardFace({
  card,
  placed,
  art,
  highlight,
  children,
}: FaceProps & { readonly children?: ComponentChildren }): VNode {
  return (
    <>
      <path class="card-view-paper" d={cardPath(card)} />
      {children}
      {placed.map(({ symbol, x, y, scale, rotation }) => (
        <image
          key={symbol}
          class={highlight && !highlight.includes(symbol) ? 'card-view-faded' : undefined}
          href={art.at(symbol)?.url}
          x={-FRAME / 2}
          y={-FRAME / 2}
          width={FRAME}
          height={FRAME}
          transform={`translate(${x} ${y}) rotate(${(rotation * 180) / Math.PI}) scale(${scale})`}
        />
      ))}
    </>
  );
}
