import type { FrameSource } from '../../../components/board/reading/frame-source.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type Frame, isBlank } from '../../../engine/board/reading/frame.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { captureFrame } from './capture.ts';
import { cutFrame, type Picture } from './cut-frame.ts';
import { isKind } from './is-kind.ts';

/** What the board is lined up on. Each is asked anew for every frame. */
export interface Backdrop {
  /** A video, canvas or picture is read directly where the browser allows it, and anything else captured. */
  element(): Element | undefined;
  /** Where the element's whole picture lies in client coordinates, without any letterbox. */
  box(): Box;
  alignment(): Alignment;
  /** Runs `work` while nothing of the overlay is painted. */
  unobscured(work: () => Promise<Frame>): Promise<Frame>;
}

export function pageSource(backdrop: Backdrop): FrameSource {
  function peek(tiling: Tiling): Frame | undefined {
    const picture = pictureOf(backdrop.element());
    try {
      return picture && cutFrame(picture, tiling, backdrop.alignment());
    } catch (error) {
      if (error instanceof DOMException && error.name === 'SecurityError') return undefined;
      throw error;
    }
  }

  return {
    peek,
    async grab(tiling) {
      const frame = peek(tiling);
      // A WebGL canvas reads as blank between its frames, and yet shows in a capture.
      if (frame && !isBlank(frame)) return frame;
      return backdrop.unobscured(() => captureFrame(tiling, backdrop.alignment(), backdrop.box()));
    },
  };
}

export function pictureOf(image: Element | undefined): Picture | undefined {
  if (isKind(image, 'video')) return { image, width: image.videoWidth, height: image.videoHeight };
  if (isKind(image, 'canvas')) return { image, width: image.width, height: image.height };
  if (isKind(image, 'img')) return { image, width: image.naturalWidth, height: image.naturalHeight };
  return undefined;
}
