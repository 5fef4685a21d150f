import { Maximize2, RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Grip } from '../../../engine/cards/layout/adjust.ts';
import type { Pose } from '../../../engine/cards/layout/body/body.ts';
import { type CardShape, cardBox } from '../../../engine/cards/layout/outline.ts';
import { Ring } from './ring.tsx';

interface HandlesProps {
  readonly card: CardShape;
  readonly pose: Pose;
  /** Radians by which the handles have been dragged round. */
  readonly turned: number;
  readonly onGrab: (event: PointerEvent, grip: Grip) => void;
}

/** A handle's radius, as a share of the card's longer side. */
const HANDLE = 0.036;
/** Between the two handles' centres, in their radii. */
const SPACING = 3;
const GRIPS = [
  { grip: 'turn', icon: RotateCw, side: -1 },
  { grip: 'resize', icon: Maximize2, side: 1 },
] as const;

/** A ring round the selected symbol. Its handles face the card's centre, so they are always within reach. */
export function Handles({ card, pose, turned, onGrab }: HandlesProps): VNode {
  const { width, height } = cardBox(card);
  const size = HANDLE * Math.max(width, height);
  const farSide = Math.hypot(pose.x, pose.y) + Math.min(width, height) / 2;
  const ring = Math.min(pose.radius + size, Math.max(farSide - size, SPACING * size));
  const inward = Math.atan2(-pose.y, -pose.x) + turned;
  return (
    <g>
      <Ring card={card} x={pose.x} y={pose.y} radius={ring} />
      {GRIPS.map(({ grip, icon: Icon, side }) => {
        const angle = inward + (side * SPACING * size) / (2 * ring);
        return (
          <g
            key={grip}
            class="arranger-handle"
            data-grip={grip}
            transform={`translate(${pose.x + ring * Math.cos(angle)} ${pose.y + ring * Math.sin(angle)}) scale(${size})`}
            onPointerDown={(event) => onGrab(event, grip)}
          >
            <circle r={1} />
            <Icon x={-0.6} y={-0.6} size={1.2} aria-hidden="true" />
          </g>
        );
      })}
    </g>
  );
}
