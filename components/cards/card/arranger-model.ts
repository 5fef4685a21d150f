import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { dragged, type Grip, type Nudge, nudged } from '../../../engine/cards/layout/adjust.ts';
import { type Body, type Pose, toPlaced, toPose } from '../../../engine/cards/layout/body/body.ts';
import { type Figure, figureAt } from '../../../engine/cards/layout/body/clearance.ts';
import type { PlacedSymbol } from '../../../engine/cards/layout/layout.ts';
import type { CardPoint } from '../../../engine/cards/layout/outline.ts';
import type { LayoutSettings } from '../../../engine/cards/layout/schemas.ts';
import { findViolations, type Violation } from '../../../engine/cards/layout/violations.ts';

export interface Arrangement {
  readonly options: LayoutSettings;
  readonly placed: readonly PlacedSymbol[];
  /** In the order of `placed`. */
  readonly bodies: readonly Body[];
  readonly onChange: (placed: readonly PlacedSymbol[]) => void;
}

export interface ArrangerModel {
  /** As stored, but for a drag under way. */
  readonly placed: ReadonlySignal<readonly PlacedSymbol[]>;
  readonly figures: ReadonlySignal<Figure[]>;
  readonly violations: ReadonlySignal<Violation[]>;
  /** An index into `placed`. */
  readonly selected: Signal<number | null>;
  /** Radians by which the drag under way has turned its symbol. */
  readonly turned: ReadonlySignal<number>;
  grab(at: number, grip: Grip, point: CardPoint): void;
  dragTo(point: CardPoint): void;
  drop(): void;
  /** Tells whether there was a drag to cancel. */
  cancel(): boolean;
  nudge(nudge: Nudge): void;
}

interface Drag {
  readonly at: number;
  readonly grip: Grip;
  readonly from: CardPoint;
  readonly start: Pose;
  /** Undefined until the pointer has moved further than a shaky click would. */
  readonly pose?: Pose;
}

/** As a share of the card's width. */
const LEAST_DRAG = 0.008;

export function createArrangerModel(stored: ReadonlySignal<Arrangement>): ArrangerModel {
  const selected = signal<number | null>(null);
  const drag = signal<Drag | null>(null);
  const withPose = (at: number, pose: Pose): PlacedSymbol[] =>
    stored.value.placed.with(at, toPlaced(stored.value.bodies[at], pose));
  const placed = computed(() =>
    drag.value?.pose ? withPose(drag.value.at, drag.value.pose) : stored.value.placed,
  );
  const figures = computed(() =>
    stored.value.bodies.map((body, at) => figureAt(body, toPose(body, placed.value[at]))),
  );

  function commit(at: number, pose: Pose): void {
    stored.value.onChange(withPose(at, pose));
  }

  function cancel(): boolean {
    const wasDragging = drag.value !== null;
    drag.value = null;
    return wasDragging;
  }

  return {
    placed,
    figures,
    selected,
    cancel,
    violations: computed(() => findViolations(figures.value, stored.value.options)),
    turned: computed(() => (drag.value?.pose ? drag.value.pose.turn - drag.value.start.turn : 0)),
    grab(at, grip, from) {
      selected.value = at;
      drag.value = { at, grip, from, start: figures.value[at].pose };
    },
    dragTo(point) {
      if (!drag.value) return;
      const { grip, from, start, pose } = drag.value;
      const { options } = stored.value;
      if (!pose && Math.hypot(point[0] - from[0], point[1] - from[1]) < LEAST_DRAG * options.width) return;
      drag.value = { ...drag.value, pose: dragged(start, grip, from, point, options) };
    },
    drop() {
      if (drag.value?.pose) commit(drag.value.at, drag.value.pose);
      cancel();
    },
    nudge(nudge) {
      const at = selected.value;
      if (at !== null && !drag.value) commit(at, nudged(figures.value[at].pose, nudge, stored.value.options));
    },
  };
}
