// Keeps the overlay above everything else, and within the pointer's reach. It is a popover, so no stacking,
// clipping or transform of the page applies to it. Fullscreen and modal dialogs make all outside them inert,
// so it moves inside them. A bare video or frame has no inside: there it turns modal itself, but only while
// it is wanted, because that makes the game inert.
import { guardDoubleClicks } from '../../../components/shared/double-click.ts';
import { contains } from '../../../engine/board/overlay/boxes.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import { borrowFocus } from './focus.ts';
import { fullscreenElement } from './fullscreen.ts';
import { guardEvents } from './guard.ts';
import { pointInTab } from './inner-frames.ts';

const TAG = 'digspot-overlay';
const CHILDLESS = 'video, canvas, img, iframe, embed, object';
const CARD = '.overlay-card';
/** What takes clicks outside Edit too. */
const HANDLES = `${CARD}, [data-claim]`;

export class Layer {
  readonly host = document.createElement(TAG);
  /** What the overlay is drawn in. It fills the viewport. */
  readonly surface = document.createElement('div');

  /** The overlay may be painted over the game's tiles. */
  isOverTiles = false;
  /** Counts the times that it has begun to be. */
  holds = 0;

  readonly #dialog = document.createElement('dialog');
  readonly #pageDialogs = document.getElementsByTagName('dialog');
  readonly #holdFocus: (isHeld: boolean) => void;
  /** The page's fullscreen element or modal dialog. */
  #front: Element | undefined;
  #isHeld = false;
  #isPointedAt = false;
  #captures = 0;

  constructor(
    styles: string,
    readonly closed: AbortSignal,
  ) {
    // An update of the extension ends its scripts without notice, and leaves their elements.
    document.querySelector(TAG)?.remove();
    const root = this.host.attachShadow({ mode: 'open' });
    Object.assign(this.surface, { className: 'overlay-layer themed', popover: 'manual' });
    Object.assign(this.#dialog, { className: 'overlay-dialog', ariaLabel: 'Digspot' });
    this.#dialog.append(this.surface);
    root.append(Object.assign(document.createElement('style'), { textContent: styles }), this.#dialog);
    guardEvents(root);
    guardDoubleClicks(root);
    this.#holdFocus = borrowFocus(root, closed);
    this.followPointer(window, closed);
    closed.addEventListener('abort', () => {
      this.#dialog.close();
      this.host.remove();
    });
    this.update();
  }

  /** Cheap enough for every frame. */
  update(): void {
    if (this.closed.aborted) return;
    const front = fullscreenElement() ?? [...this.#pageDialogs].findLast((each) => each.matches(':modal'));
    const isOutside = front !== undefined && !canHoldChildren(front);
    const parent = front && !isOutside ? front : document.documentElement;
    const isModal = isOutside && (this.#isHeld || this.#isPointedAt);
    const hasMoved = this.host.parentNode !== parent || front !== this.#front;
    this.#front = front;
    if (hasMoved || !isModal) this.#dialog.close();
    if (this.host.parentNode !== parent) parent.append(this.host);
    // The top layer is in order of arrival.
    if (hasMoved) this.surface.togglePopover(false);
    if (!this.surface.matches(':popover-open')) this.surface.showPopover();
    if (isModal && !this.#dialog.open) this.#dialog.showModal();
    // CSS zoom is the one thing that reaches into the top layer.
    this.surface.style.zoom = String(1 / (this.#dialog.currentCSSZoom ?? 1));
  }

  followPointer(view: Window, stopped: AbortSignal): void {
    view.addEventListener('pointermove', (event) => this.#notePointer(event), {
      capture: true,
      signal: stopped,
    });
  }

  holdInput(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#holdFocus(isHeld);
    this.update();
    if (isHeld) [this.isOverTiles, this.holds] = [true, this.holds + 1];
    else
      void painted().then(() => {
        this.isOverTiles = this.#isHeld;
      });
  }

  cardBox(): Box {
    return this.surface.querySelector(CARD)?.getBoundingClientRect() ?? new DOMRect();
  }

  /** Runs `work` while nothing of the overlay is painted. It keeps its focus and its clicks. */
  async unobscured<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#captures++;
    this.surface.style.opacity = '0';
    try {
      await painted();
      return await work();
    } finally {
      if (--this.#captures === 0) this.surface.style.opacity = '';
    }
  }

  #notePointer(event: PointerEvent): void {
    if (!this.#front || !event.isTrusted || event.buttons !== 0) return;
    const handles = [...this.surface.querySelectorAll(HANDLES)];
    this.#isPointedAt = handles.some((handle) => contains(handle.getBoundingClientRect(), pointInTab(event)));
    this.update();
  }
}

/** A custom element may have a shadow root, open or not, that shows no child of its own. */
function canHoldChildren(element: Element): boolean {
  return !element.matches(CHILDLESS) && !element.shadowRoot && !element.localName.includes('-');
}

/** Waits until what has been changed is on the screen. */
export function painted(): Promise<unknown> {
  return new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
}
