// The pictures of a shared window. Chromium hands over its frames, which keep coming while the browser is
// minimised and its timers are slowed. Elsewhere they are drawn from a video element.
import type { Size } from '../../../engine/board/overlay/boxes.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import { clamp } from '../../../engine/shared/numbers.ts';
import type { SourceImage } from './cut-out-board.ts';
import { FRAME_GAP_MS, pause } from './pace.ts';

declare const MediaStreamTrackProcessor:
  | (new (init: {
      track: MediaStreamTrack;
      maxBufferSize: number;
    }) => { readable: ReadableStream<VideoFrame> })
  | undefined;

export interface WindowFeed {
  /** Lends the latest picture to `work`. With `part`, the image may hold no more than that. */
  use<Result>(work: (picture: SourceImage) => Result, part?: Box): Result;
  size(): Size;
  /** Waits for the next picture, or for a moment. It gives a stamp that changes with each new one. */
  next(): Promise<number>;
  close(): void;
}

/** A window that is minimised from the start sends no first picture. */
const FIRST_PICTURE_MS = 2000;

export async function openFeed(track: MediaStreamTrack): Promise<WindowFeed> {
  if (typeof MediaStreamTrackProcessor === 'undefined') return videoFeed(track);
  return frameFeed(new MediaStreamTrackProcessor({ track, maxBufferSize: 1 }).readable);
}

async function frameFeed(frames: ReadableStream<VideoFrame>): Promise<WindowFeed> {
  let latest = new VideoFrame(new Uint8Array(16), {
    format: 'RGBX',
    codedWidth: 2,
    codedHeight: 2,
    timestamp: 0,
  });
  let [stamp, isClosed] = [0, false];
  let arrive: (() => void) | undefined;
  const arrival = (patience: number): Promise<void> =>
    new Promise((resolve) => {
      arrive = resolve;
      setTimeout(resolve, patience);
    });
  const write = (frame: VideoFrame): void => {
    latest.close();
    [latest, stamp] = [frame, stamp + 1];
    if (isClosed) frame.close();
    arrive?.();
  };
  // The track's own `ended` tells of its end.
  frames.pipeTo(new WritableStream({ write })).catch(() => undefined);
  await arrival(FIRST_PICTURE_MS);

  const size = (): Size => ({ width: latest.displayWidth, height: latest.displayHeight });
  return {
    size,
    use(work, part) {
      const visibleRect = part && latest.visibleRect && evenPart(part, latest.visibleRect);
      if (!visibleRect || !latest.visibleRect) return work({ image: latest, ...size() });
      // Drawing converts all of a frame's colours, so a frame of only the board costs a fifth.
      const { width, height } = visibleRect;
      const image = new VideoFrame(latest, { visibleRect, displayWidth: width, displayHeight: height });
      const box = {
        x: latest.visibleRect.x - visibleRect.x,
        y: latest.visibleRect.y - visibleRect.y,
        ...size(),
      };
      try {
        return work({ image, width, height, box });
      } finally {
        image.close();
      }
    },
    next: () => arrival(2 * FRAME_GAP_MS).then(() => stamp),
    close() {
      isClosed = true;
      latest.close();
    },
  };
}

/** As much of `part` as lies in the frame, in the frame's coded pixels. Its colours come in blocks of 2 × 2. */
function evenPart(part: Box, visible: Box): Box | undefined {
  const span = (start: number, length: number, most: number): number[] =>
    [start, start + length + 2].map((edge) => 2 * Math.floor(clamp(edge, 0, most) / 2));
  const [left, right] = span(part.x, part.width, visible.width);
  const [top, bottom] = span(part.y, part.height, visible.height);
  if (right <= left || bottom <= top) return undefined;
  return { x: visible.x + left, y: visible.y + top, width: right - left, height: bottom - top };
}

async function videoFeed(track: MediaStreamTrack): Promise<WindowFeed> {
  const image = Object.assign(document.createElement('video'), {
    srcObject: new MediaStream([track]),
    muted: true,
  });
  await Promise.race([image.play(), pause(FIRST_PICTURE_MS)]);
  const size = (): Size => ({ width: image.videoWidth || 1, height: image.videoHeight || 1 });
  return {
    size,
    use: (work) => work({ image, ...size() }),
    next: () => pause(FRAME_GAP_MS).then(() => image.currentTime),
    close: () => image.pause(),
  };
}
