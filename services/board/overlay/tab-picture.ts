// The game as the tab shows it. Capturing the tab works on any page, but only twice a second, and the capture
// has the overlay in it. So a video, or a canvas with nothing over it, is read directly instead, once a capture
// has shown the same. WebGL and another site's video read as blank, and so are always captured.
import { signal } from '@preact/signals';
import { equal } from '@wry/equality';
import type { GamePicture, StreamState } from '../../../components/board/reading/game-picture.ts';
import { isSameView, showsOnlyOverlay } from '../../../engine/board/overlay/captures.ts';
import { tilesUnder } from '../../../engine/board/overlay/card-room.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type CutBoard, isBlank } from '../../../engine/board/reading/cut-board.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { cutOutBoard, type SourceImage } from '../reading/cut-out-board.ts';
import { type FindBoards, searchFor } from '../reading/find-in.ts';
import { FRAME_GAP_MS, pause, streamStates } from '../reading/pace.ts';
import { liesBare } from './backdrops.ts';
import { CAPTURE_GAP_MS, cutFromTab, findInTab } from './capture.ts';
import { isKind } from './is-kind.ts';
import { type Layer, painted } from './layer.ts';
import { sourceImageOf } from './picture-box.ts';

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
  #captured?: CutBoard;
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
    await pause(this.#lookedAt + gap - performance.now());
    this.#lookedAt = performance.now();
    // A video or canvas keeps its board in place at any size. A page or a frame may not.
    const size = sourceImageOf(this.backdrop.element()) ?? { width: innerWidth, height: innerHeight };
    return this.#stateOf(size, this.#lookedAt);
  };

  async find(tiling: Tiling): Promise<Alignment[]> {
    const moving = !this.isCaptured.peek() && this.#movingPicture();
    return moving
      ? this.findBoards(searchFor(moving, tiling), {})
      : this.#undisturbed((box) => findInTab(tiling, box));
  }

  async cut(tiling: Tiling, alignment: Alignment): Promise<CutBoard> {
    if (!this.isCaptured.peek()) {
      const cutBoard = this.#cutDirectly(tiling, alignment);
      if (cutBoard) return cutBoard;
      this.isCaptured.value = true;
      await painted();
    }
    const cutBoard = await this.#capture(tiling, alignment);
    if (showsOnlyOverlay(cutBoard, tiling, this.#obscured))
      return { ...cutBoard, rgb: new Uint8Array(cutBoard.rgb.length) };
    const direct = this.#cutDirectly(tiling, alignment);
    if (!direct || !isSameView(direct, cutBoard)) return cutBoard;
    this.isCaptured.value = false;
    return direct;
  }

  #capture(tiling: Tiling, alignment: Alignment): Promise<CutBoard> {
    return this.#undisturbed(async (box) => {
      const card = this.layer.cardBox();
      this.#captured = await cutFromTab({ tiling, alignment, box }, this.#captured);
      this.#obscured = tilesUnder([card, this.layer.cardBox()], tiling, alignment, box);
      return this.#captured;
    });
  }

  /** Captures until the page has not moved, been hidden or been drawn over for editing meanwhile. */
  async #undisturbed<Result>(capture: (box: Box) => Promise<Result>): Promise<Result> {
    const { layer, backdrop } = this;
    const isInView = (): boolean => !document.hidden && !layer.isOverTiles;
    for (;;) {
      layer.closed.throwIfAborted();
      const [box, holds] = [backdrop.box(), layer.holds];
      const result = isInView() ? capture(box) : undefined;
      await (result ?? pause(FRAME_GAP_MS)).catch(() => undefined);
      if (result && isInView() && holds === layer.holds && equal(box, backdrop.box())) return result;
    }
  }

  #movingPicture(): SourceImage | undefined {
    const element = this.backdrop.element();
    const isAll = isKind(element, 'video') || (isKind(element, 'canvas') && liesBare(element));
    return isAll ? sourceImageOf(element) : undefined;
  }

  #cutDirectly(tiling: Tiling, alignment: Alignment): CutBoard | undefined {
    const picture = this.#movingPicture();
    try {
      const cutBoard = picture && cutOutBoard(picture, tiling, alignment);
      return cutBoard && !isBlank(cutBoard) ? cutBoard : undefined;
    } catch {
      // It is another site's, or only a part of the board lies on it.
      return undefined;
    }
  }
}
