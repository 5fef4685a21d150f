import type { StreamState } from '../../../components/board/reading/game-picture.ts';
import type { Size } from '../../../engine/board/overlay/boxes.ts';

/** A treasure that flies off is in view for 0.8 s, part of it under the hit's burst, and must be seen twice. */
export const FRAME_GAP_MS = 250;
/** A minimised window or a stalled stream stops sending pictures, and no event tells. */
const FROZEN_MS = 3000;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** Call it at each look, with a stamp that changes whenever a new picture has come. */
export function streamStates(): (size: Size, stamp: number) => StreamState {
  let last: (Size & { stamp: number; time: number }) | undefined;
  return ({ width, height }, stamp) => {
    const isResized = last !== undefined && (last.width !== width || last.height !== height);
    last = { width, height, stamp, time: last?.stamp === stamp ? last.time : Date.now() };
    if (isResized) return 'resized';
    return Date.now() - last.time > FROZEN_MS ? 'frozen' : 'running';
  };
}
