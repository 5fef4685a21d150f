import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { type CardShape, cardPath } from '../../../engine/cards/layout/outline.ts';

interface RingProps {
  readonly card: CardShape;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** A circle that ends at the card's edge. */
export function Ring({ card, x, y, radius }: RingProps): VNode {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={cardPath(card)} />
      </clipPath>
      <circle class="arranger-ring" cx={x} cy={y} r={radius} clip-path={`url(#${id})`} />
    </>
  );
}
