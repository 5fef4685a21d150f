// The game as the tab shows it. Capturing the tab works on any page, but only twice a second, and the capture
// has the overlay in it. So a video or canvas is read directly instead, once it has proved to be all there is to
// see of the board. WebGL, another site's video, and a canvas under page elements never prove that.
import { signal } from '@preact/signals';
import { equal } from '@wry/equality';
import type { GamePicture, StreamState } from '../../../components/board/reading/game-picture.ts';
import { tilesUnder } from '../../../engine/board/overlay/card-room.ts';
import { isSameView } from '../../../engine/board/overlay/same-view.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type Frame, isBlank } from '../../../engine/board/reading/frame.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { cutFrame, type SourceImage } from '../reading/cut-frame.ts';
import { type FindBoards, searchFor } from '../reading/find-in.ts';
import { FRAME_GAP_MS, pause, streamStates } from '../reading/pace.ts';
import { CAPTURE_GAP_MS, cutFromTab, findInTab } from './capture.ts';
import { isKind } from './is-kind.ts';
import { type Layer, painted } from './layer.ts';
import { pictureOf } from './picture-box.ts';

/** What the board lies on. */
interface Backdrop {
  element(): Element | undefined;
  /** Its picture in client coordinates, measured now. */
  box(): Box;
}

export class TabPicture implements GamePicture {
  /** The overlay shows in the pictures, and must keep to the seams between tiles. */
  readonly isCaptured = signal(true);

  readonly #stateOf = streamStates();
  #captured?: { readonly frame: Frame; readonly tiling: Tiling };
  #obscured: readonly number[] = [];
  #lookedAt = 0;

  constructor(
    private readonly backdrop: Backdrop,
    private readonly layer: Layer,
    private readonly findBoards: FindBoards,
  ) {}

  readonly obscured = (): readonly number[] => (this.isCaptured.peek() ? this.#obscured : []);

  readonly next = async (): Promise<StreamState> => {
    const gap = this.isCaptured.peek() ? CAPTURE_GAP_MS : FRAME_GAP_MS;
    await pause(Math.max(FRAME_GAP_MS / 2, this.#lookedAt + gap - performance.now()));
    this.#lookedAt = performance.now();
    // A video or canvas keeps its board in place at any size. A page or a frame may not.
    const size = pictureOf(this.backdrop.element()) ?? { width: innerWidth, height: innerHeight };
    return this.#stateOf(size, this.#lookedAt);
  };

  async find(tiling: Tiling): Promise<Alignment[]> {
    const moving = !this.isCaptured.peek() && this.#movingPicture();
    if (moving) return this.findBoards(searchFor(moving, tiling), {});
    for (;;) {
      await this.#untilInView();
      const found = await this.#ifUndisturbed((box) => findInTab(tiling, box));
      if (found) return found;
    }
  }

  async cut(tiling: Tiling, alignment: Alignment): Promise<Frame> {
    if (!this.isCaptured.peek()) {
      const frame = this.#cutDirectly(tiling, alignment);
      if (frame) return frame;
      this.isCaptured.value = true;
      await painted();
    }
    const frame = await this.#capture(tiling, alignment);
    const direct = this.#cutDirectly(tiling, alignment);
    if (!direct || !isSameView(direct, frame)) return frame;
    this.isCaptured.value = false;
    return direct;
  }

  /** While the tab is hidden, scrolls or is drawn over for editing, the latest picture stands. */
  async #capture(tiling: Tiling, alignment: Alignment): Promise<Frame> {
    const last = this.#captured?.tiling === tiling ? this.#captured.frame : undefined;
    if (last && !this.#isInView()) return last;
    await this.#untilInView();
    const cards = [this.layer.cardBox()];
    const shown = await this.#ifUndisturbed(async (box) => {
      const frame = await cutFromTab({ tiling, alignment, box }, last);
      cards.push(this.layer.cardBox());
      return { frame, obscured: tilesUnder(cards, tiling, alignment, box) };
    });
    if (!shown) {
      // The background takes the dropped picture for the latest that this page has.
      this.#captured = undefined;
      return last ?? this.#capture(tiling, alignment);
    }
    [this.#captured, this.#obscured] = [{ frame: shown.frame, tiling }, shown.obscured];
    return shown.frame;
  }

  /** Undefined if the page moved, or was hidden or drawn over, while it was captured. */
  async #ifUndisturbed<Result>(capture: (box: Box) => Promise<Result>): Promise<Result | undefined> {
    const [box, holds] = [this.backdrop.box(), this.layer.holds];
    const isUndisturbed = (): boolean =>
      this.#isInView() && holds === this.layer.holds && equal(box, this.backdrop.box());
    const result = await capture(box).catch((error) => {
      if (isUndisturbed()) throw error;
    });
    return result && isUndisturbed() ? result : undefined;
  }

  #isInView(): boolean {
    return !document.hidden && !this.layer.isOverTiles;
  }

  async #untilInView(): Promise<void> {
    while (!this.#isInView()) {
      this.layer.closed.throwIfAborted();
      await pause(FRAME_GAP_MS);
    }
  }

  #movingPicture(): SourceImage | undefined {
    const element = this.backdrop.element();
    return isKind(element, 'img') ? undefined : pictureOf(element);
  }

  #cutDirectly(tiling: Tiling, alignment: Alignment): Frame | undefined {
    const picture = this.#movingPicture();
    try {
      const frame = picture && cutFrame(picture, tiling, alignment);
      return frame && !isBlank(frame) ? frame : undefined;
    } catch {
      // It is another site's, or only a part of the board lies on it.
      return undefined;
    }
  }
}
