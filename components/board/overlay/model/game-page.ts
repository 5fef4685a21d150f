import type { ReadonlySignal } from '@preact/signals';
import type { Box, Point } from '../../../../engine/board/position/geometry.ts';
import type { BackdropName } from '../../../../engine/board/reading/alignments.ts';
import type { GamePicture } from '../../reading/game-picture.ts';

export interface PointerListener {
  /** Undefined while the pointer is off the page, or cannot be seen. */
  onPoint(point: Point | undefined): void;
  onPress(point: Point): void;
  /** Gives whether the right button, pressed here, is kept from the page. */
  takeRightClick(point: Point): boolean;
}

/** The page that the overlay lies on. Boxes and points are in its client coordinates. */
export interface GamePage {
  readonly site: string;
  readonly viewport: ReadonlySignal<Box>;
  readonly scroll: ReadonlySignal<Point>;
  /** The picture that is tracked, without its letterbox. Undefined while the page shows none like it. */
  readonly picture: ReadonlySignal<Box | undefined>;
  /** The tracked picture, to be watched. */
  readonly backdrop: GamePicture;
  /** Its pictures show the overlay too. */
  readonly isCaptured: ReadonlySignal<boolean>;
  /** All that the tab shows without the overlay, in fractions of `viewport`. */
  readonly view: GamePicture;
  /** The browser's zoom, roughly. */
  readonly zoom: ReadonlySignal<number>;
  /** A frame fills the screen, so the pointer cannot reach the controls. */
  readonly needsKey: ReadonlySignal<boolean>;
  /** The picture under all these points, which is preferred from now on to others of its name. */
  pick(points: readonly Point[]): { readonly backdrop?: BackdropName; readonly picture: Box };
  /** Keeps `picture` on the element of that name, or with none on the page itself. */
  track(backdrop: BackdropName | undefined): void;
  listen(listener: PointerListener): void;
  /** Takes the keyboard from the page and draws over the tiles, or ends that. */
  holdInput(isHeld: boolean): void;
}
