// Plain interpolation, which is all that Firefox has, passes over thin lines unless it shrinks by little, or by
// exactly half. So a picture is shrunk in such steps.

const MOST_PLAIN_RATIO = 1.5;

/** Along one axis, in pixels. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

export interface ShrinkStep {
  /** Of the smaller picture. */
  readonly length: number;
  /** Whole pixels of the larger picture, and where they go. */
  readonly copies: readonly { readonly from: Span; readonly to: Span }[];
  /** Where the wanted part then lies. */
  readonly part: Span;
}

export function needsStep(length: number, wanted: number): boolean {
  return length > MOST_PLAIN_RATIO * Math.max(1, wanted);
}

/** The next step of `part` towards the `wanted` length. */
export function shrinkStep(part: Span, wanted: number): ShrinkStep {
  const start = Math.floor(part.start);
  // Less the error of earlier divisions, which could reach beyond the picture.
  const whole = Math.max(1, Math.ceil(part.start + part.length - 1e-6) - start);
  const ratio = needsStep(part.length, wanted) ? part.length / Math.max(1, wanted) : 1;
  const isHalving = ratio >= 2;
  const length = Math.floor(whole / (isHalving ? 2 : Math.sqrt(ratio)));
  const taken = isHalving ? 2 * length : whole;
  const copies = [{ from: { start, length: taken }, to: { start: 0, length } }];
  if (taken < whole)
    copies.push({ from: { start: start + taken, length: 1 }, to: { start: length, length: 1 } });
  const scale = length / taken;
  return {
    length: length + whole - taken,
    copies,
    part: { start: (part.start - start) * scale, length: part.length * scale },
  };
}
