import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { PlacedSymbol } from '../../../engine/cards/layout/layout.ts';
import { type CardShape, cardBox } from '../../../engine/cards/layout/outline.ts';
import { borderPens, type Sticker, smallestSticker } from '../../../engine/cards/pictures/border.ts';
import { isOneColour } from '../../../engine/cards/print/drawing.ts';
import { outlinePath, pathData } from '../../../engine/cards/print/paths.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import { shownName } from '../symbols/symbol-name.ts';
import './card-view.css';

export interface SymbolArt {
  /** A square picture; undefined while it loads. */
  readonly url?: string;
  readonly name: string;
  /** Whether it is all in one colour, for which another can stand. */
  readonly isPlain: boolean;
  /** With its paths as SVG has them. */
  readonly sticker?: Sticker<string>;
}

export function symbolArt(symbol: Drawable, url: string | undefined, sticker?: Sticker<string>): SymbolArt {
  return { url, name: shownName(symbol), isPlain: isOneColour(symbol), sticker };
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

export function CardView({ label, ...face }: CardViewProps): VNode {
  const { card, placed, art } = face;
  return (
    <svg class="card-view" viewBox={cardViewBox(card)} role="img" aria-label={label}>
      <desc>{placed.map(({ symbol }) => art.at(symbol)?.name).join(', ')}</desc>
      <CardFace {...face} />
    </svg>
  );
}

/** In millimetres about the card's centre, as placements are. */
export function cardViewBox(card: CardShape): string {
  const { width, height } = cardBox(card);
  return `${-width / 2} ${-height / 2} ${width} ${height}`;
}

/** The paper and what is printed on it, up to its edge. */
export function CardFace({ card, cornerRadius = 0, placed, art, colours = [], highlight }: FaceProps): VNode {
  const id = useId();
  const edge = pathData(outlinePath(card, cornerRadius));
  const filterOf = (colour: string): string => id + colour.slice(1);
  const smallest = smallestSticker(placed, art);

  function imageOf({ symbol, x, y, scale, rotation }: PlacedSymbol, at: number): VNode {
    const sticker = art.at(symbol)?.sticker;
    const transform = `translate(${x} ${y}) rotate(${(rotation * 180) / Math.PI}) scale(${scale})`;
    return (
      <g key={symbol} class={highlight && !highlight.includes(symbol) ? 'card-view-faded' : undefined}>
        {sticker && (
          <g class="card-view-border" transform={transform}>
            <clipPath id={`${id}-${symbol}`}>
              <path d={sticker.clip} />
            </clipPath>
            {borderPens(sticker.size, smallest / scale).map(({ colour, width }) => (
              <path d={sticker.outline} stroke={colour} stroke-width={width} />
            ))}
          </g>
        )}
        <image
          href={art.at(symbol)?.url}
          filter={colours[at] && art.at(symbol)?.isPlain ? `url(#${filterOf(colours[at])})` : undefined}
          x={-FRAME / 2}
          y={-FRAME / 2}
          width={FRAME}
          height={FRAME}
          clip-path={sticker && `url(#${id}-${symbol})`}
          transform={transform}
        />
      </g>
    );
  }

  return (
    <>
      <path class="card-view-paper" d={edge} />
      {[...new Set(colours)].map(
        (colour) =>
          colour && (
            <filter key={colour} id={filterOf(colour)} color-interpolation-filters="sRGB">
              <feFlood flood-color={colour} />
              <feComposite in2="SourceAlpha" operator="in" />
            </filter>
          ),
      )}
      <clipPath id={id}>
        <path d={edge} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        {placed.map((pose, at) =>
          highlight?.includes(pose.symbol) ? (
            <Ringed key={pose.symbol} card={card}>
              {imageOf(pose, at)}
            </Ringed>
          ) : (
            imageOf(pose, at)
          ),
        )}
      </g>
    </>
  );
}

/** The ring's reach, as a share of the card's width. */
const RING = 0.014;

/** A ring that follows the symbol's own outline, since a circle would take in the neighbours of a long one. */
function Ringed({ card, children }: { card: CardShape; children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <g class="card-view-ring" filter={`url(#${id})`}>
      <filter id={id} x="-25%" y="-25%" width="150%" height="150%" color-interpolation-filters="sRGB">
        <feGaussianBlur in="SourceAlpha" stdDeviation={RING * cardBox(card).width} />
        <feComponentTransfer result="spread">
          <feFuncA type="linear" slope={30} intercept={-1} />
        </feComponentTransfer>
        <feFlood />
        <feComposite in2="spread" operator="in" />
        <feComposite in="SourceGraphic" />
      </filter>
      {children}
    </g>
  );
}
