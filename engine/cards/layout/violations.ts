import { type Figure, keepsGap, keepsMargin } from './body/clearance.ts';
import { grownCard } from './outline.ts';
import type { LayoutSettings } from './schemas.ts';

/** The worst first. */
const KINDS = ['overlap', 'edge', 'gap', 'margin', 'small'] as const;

export interface Violation {
  readonly kind: (typeof KINDS)[number];
  /** The one or two symbols that it concerns. */
  readonly symbols: readonly number[];
}

/** Millimetres. Packed symbols keep the gap to a hair, and a miss that nobody can see does not count. */
const TOLERANCE = 0.1;

/** What is wrong with a card that was arranged by hand, the worst first. */
export function findViolations(figures: readonly Figure[], settings: LayoutSettings): Violation[] {
  const allowed = {
    inner: grownCard(settings, TOLERANCE - settings.margin),
    gap: Math.max(0, settings.gap - TOLERANCE),
  };
  const bare = { inner: grownCard(settings, TOLERANCE), gap: 0 };
  const violations: Violation[] = [];
  figures.forEach((figure, at) => {
    const { symbol, leastRadius } = figure.body;
    if (figure.pose.radius < leastRadius - TOLERANCE) violations.push({ kind: 'small', symbols: [symbol] });
    if (!keepsMargin(figure, allowed)) {
      violations.push({ kind: keepsMargin(figure, bare) ? 'margin' : 'edge', symbols: [symbol] });
    }
    for (const other of figures.slice(at + 1)) {
      if (keepsGap(figure, other, allowed)) continue;
      violations.push({
        kind: keepsGap(figure, other, bare) ? 'gap' : 'overlap',
        symbols: [symbol, other.body.symbol],
      });
    }
  });
  return violations.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
