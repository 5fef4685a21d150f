import type { ReadonlySignal } from '@preact/signals';
import type { Box, Point } from '../../../../engine/board/position/geometry.ts';
import type { BackdropName } from '../../../../engine/board/reading/alignments.ts';
import type { GamePicture } from '../../reading/game-picture.ts';

/** A press and release of the player's that went to the page. */
export interface PageClick {
  readonly from: Point;
  readonly to: Point;
  /** The box of the element that got it. */
  readonly target: Box;
}

export interface ClickListener {
  /** A game may act on the press, long before the release. */
  onPress(point: Point): void;
  onClick(click: PageClick): void;
  /** Whether the right button, pressed here, is kept from the page. */
  wantsRightClick(point: Point): boolean;
  onRightClick(point: Point): void;
}

/** The page that the overlay lies on. Boxes and points are in its client coordinates. */
export interface GamePage {
  readonly site: string;
  readonly viewport: ReadonlySignal<Box>;
  readonly scroll: ReadonlySignal<Point>;
  /** The picture that is tracked, without its letterbox. Undefined while the page shows none like it. */
  readonly picture: ReadonlySignal<Box | undefined>;
  /** The tracked picture, to be read. It can be watched once the page has let Digspot see something in it. */
  readonly backdrop: ReadonlySignal<GamePicture>;
  /** All that the tab shows, in fractions of `viewport`. */
  readonly view: GamePicture;
  /** The browser's zoom, roughly. */
  readonly zoom: ReadonlySignal<number>;
  /** Why the player's clicks on the picture cannot be seen. */
  readonly blindness: ReadonlySignal<'frame' | 'lock' | undefined>;
  /** A frame fills the screen, so the pointer cannot reach the controls. */
  readonly needsKey: ReadonlySignal<boolean>;
  /** The picture under all these points, which is preferred from now on to others of its name. */
  pick(points: readonly Point[]): { readonly backdrop?: BackdropName; readonly picture: Box };
  /** Keeps `picture` on the element of that name, or with none on the page itself. */
  track(backdrop: BackdropName | undefined): void;
  listen(listener: ClickListener): void;
  /** Takes the keyboard from the page, or gives it back. */
  holdInput(isHeld: boolean): void;
}
