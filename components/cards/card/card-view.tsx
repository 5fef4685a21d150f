import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { PlacedSymbol } from '../../../engine/cards/layout/layout.ts';
import { type CardShape, cardBox } from '../../../engine/cards/layout/outline.ts';
import { outlinePath, pathData } from '../../../engine/cards/print/paths.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import { graphemesOf, isEmoji } from '../../../engine/cards/symbols/words.ts';
import { shownName } from '../symbols/symbol-name.ts';
import { Ring } from './ring.tsx';
import './card-view.css';

export interface SymbolArt {
  /** A square picture; undefined while it loads. */
  readonly url?: string;
  readonly name: string;
  /** A ring would cut through a word, or take in its neighbours too. */
  readonly hasText: boolean;
  /** Whether it is all in one colour, for which another can stand. */
  readonly isPlain: boolean;
}

export function symbolArt(symbol: Drawable, url: string | undefined): SymbolArt {
  const isWord = symbol.kind === 'word';
  const hasText = isWord || symbol.caption !== undefined;
  return {
    url,
    name: shownName(symbol),
    hasText,
    isPlain: isWord && !graphemesOf(symbol.text).some(isEmoji),
  };
}

interface FaceProps {
  readonly card: CardShape;
  readonly cornerRadius?: number;
  readonly placed: readonly PlacedSymbol[];
  /** By symbol number. */
  readonly art: readonly SymbolArt[];
  /** By placement, for words whose colour on this card is not their own. */
  readonly colours?: readonly (string | undefined)[];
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
  const ringed = placed.filter(({ symbol }) => highlight?.includes(symbol) && !art.at(symbol)?.hasText);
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
  cornerRadius = 0,
  placed,
  art,
  colours = [],
  highlight,
  children,
}: FaceProps & { readonly children?: ComponentChildren }): VNode {
  const id = useId();
  const filterOf = (colour: string): string => id + colour.slice(1);
  return (
    <>
      <path class="card-view-paper" d={pathData(outlinePath(card, cornerRadius))} />
      {[...new Set(colours)].map(
        (colour) =>
          colour && (
            <filter key={colour} id={filterOf(colour)} color-interpolation-filters="sRGB">
              <feFlood flood-color={colour} />
              <feComposite in2="SourceAlpha" operator="in" />
            </filter>
          ),
      )}
      {children}
      {placed.map(({ symbol, x, y, scale, rotation }, at) => (
        <image
          key={symbol}
          class={highlight && !highlight.includes(symbol) ? 'card-view-faded' : undefined}
          href={art.at(symbol)?.url}
          filter={colours[at] && art.at(symbol)?.isPlain ? `url(#${filterOf(colours[at])})` : undefined}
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
