import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Box, Point } from '../../../engine/board/position/geometry.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type Anchor, anchorsOf, fitAlignment } from '../../../engine/board/reading/fit-alignment.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';

/** Asks for a click on each of a few named tiles, and starts again if the clicks cannot be those tiles. */
export class Aligner {
  readonly #clicks = signal<readonly Point[]>([]);
  readonly #isRefused = signal(false);

  readonly anchors: readonly Anchor[];
  /** In fractions of the picture, which may scroll or change size between two of them. */
  readonly clicks: ReadonlySignal<readonly Point[]> = this.#clicks;
  readonly isRefused: ReadonlySignal<boolean> = this.#isRefused;
  readonly wanted: ReadonlySignal<Anchor> = computed(() => this.anchors[this.clicks.value.length]);

  constructor(
    readonly tiling: Tiling,
    private readonly onAligned: (alignment: Alignment) => void,
  ) {
    this.anchors = anchorsOf(tiling);
  }

  /** `point` and `picture` are in the same pixels. */
  click(point: Point, { x, y, width, height }: Box): void {
    const clicks = [...this.clicks.peek(), { x: (point.x - x) / width, y: (point.y - y) / height }];
    const isLast = clicks.length === this.anchors.length;
    const pixels = clicks.map((click) => ({ x: click.x * width, y: click.y * height }));
    const alignment = isLast ? fitAlignment(this.tiling, { x: 0, y: 0, width, height }, pixels) : undefined;
    this.#clicks.value = isLast ? [] : clicks;
    this.#isRefused.value = isLast && !alignment;
    if (alignment) this.onAligned(alignment);
  }

  /** Takes the latest click back. */
  back(): void {
    this.#clicks.value = this.clicks.peek().slice(0, -1);
  }
}
