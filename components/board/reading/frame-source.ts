import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import type { Frame } from '../../../engine/board/reading/frame.ts';
import { createSettler, type Settled } from '../../../engine/board/reading/settle.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';

/** The picture under a board that has been lined up. */
export interface FrameSource {
  /** The board now, if that can be had without the player noticing. */
  peek(tiling: Tiling): Frame | undefined;
  /** The board now, by a capture of the tab if need be. */
  grab(tiling: Tiling): Promise<Frame>;
}

export interface Screenshot {
  readonly url: string;
  readonly width: number;
  readonly height: number;
  cut(tiling: Tiling, alignment: Alignment): Frame;
  close(): void;
}

const FRAME_GAP_MS = 150;

/** The source's frames at a steady pace, until it cannot be peeked at. `settled` is missing while they move. */
export async function* framesOf(
  source: FrameSource,
  tiling: Tiling,
  stopped: AbortSignal,
): AsyncGenerator<{ frame: Frame; settled?: Settled }> {
  const settle = createSettler(tiling);
  while (!stopped.aborted) {
    const frame = source.peek(tiling);
    if (!frame) return;
    yield { frame, settled: settle(frame) };
    await new Promise((resume) => setTimeout(resume, FRAME_GAP_MS));
  }
}
