// Measures the page on every frame. No event tells of all the ways that an element can move, and the cost is
// one box and one computed style. Signals change only when a measure does.
import { batch, type Signal, signal } from '@preact/signals';
import { browser } from 'wxt/browser';
import type { ClickListener, GamePage } from '../../components/overlay/model/game-page.ts';
import type { FrameSource } from '../../components/reading/frame-source.ts';
import type { Box, Point } from '../../engine/board/geometry.ts';
import type { Alignment } from '../../engine/vision/alignment.ts';
import type { BackdropName } from '../../engine/vision/alignments.ts';
import { pageSource } from '../frames/page-source.ts';
import { backdropNamed, backdropUnder, isOnShow } from './backdrops.ts';
import { fullscreenElement, type Layer } from './layer.ts';
import { watchClicks } from './page-clicks.ts';
import { pageBox, pictureBox } from './picture-box.ts';

/** A search reads the whole document, so a lost picture is looked for only this often. */
const SEARCH_GAP_MS = 500;

export class TrackedPage implements GamePage {
  readonly site = location.origin;
  readonly viewport = signal<Box>(pageBox());
  readonly scroll = signal<Point>({ x: scrollX, y: scrollY });
  readonly picture = signal<Box | undefined>(undefined);
  readonly blindness = signal<'frame' | 'lock' | undefined>(undefined);
  readonly needsKey = signal(false);

  #name: BackdropName | undefined;
  #element: HTMLElement | undefined;
  #nextSearch = 0;

  constructor(
    private readonly layer: Layer,
    private readonly life: AbortController,
  ) {
    const everyFrame = (): void => {
      // The id goes when the extension is updated or removed.
      if (!browser.runtime?.id) life.abort();
      if (life.signal.aborted) return;
      requestAnimationFrame(everyFrame);
      layer.update();
      this.#measure();
    };
    everyFrame();
  }

  pick(points: readonly Point[]): { backdrop?: BackdropName; picture: Box } {
    const found = backdropUnder(points);
    [this.#name, this.#element] = [found?.name, found?.element];
    return { backdrop: found?.name, picture: found?.picture ?? pageBox() };
  }

  track(name: BackdropName | undefined): void {
    if (!isSame(name, this.#name)) [this.#name, this.#element, this.#nextSearch] = [name, undefined, 0];
    this.#measure();
  }

  listen(listener: ClickListener): void {
    const isOnPicture = (): boolean => this.#name !== undefined;
    watchClicks(listener, { host: this.layer.host, isOnPicture, closed: this.life.signal });
  }

  holdInput(isHeld: boolean): void {
    this.layer.holdInput(isHeld);
  }

  frames(alignment: () => Alignment): FrameSource {
    return pageSource({
      alignment,
      element: () => this.#element,
      box: () => this.picture.peek() ?? pageBox(),
      unobscured: (work) => this.layer.unobscured(work),
    });
  }

  #measure(): void {
    const { x, y, width, height } = this.layer.surface.getBoundingClientRect();
    const isFramed = this.#name?.tag === 'iframe';
    batch(() => {
      update(this.viewport, { x, y, width, height });
      update(this.scroll, { x: scrollX, y: scrollY });
      update(this.picture, this.#name ? this.#pictureNamed(this.#name) : pageBox());
      this.blindness.value = (isFramed && 'frame') || (document.pointerLockElement ? 'lock' : undefined);
      this.needsKey.value = fullscreenElement() instanceof HTMLIFrameElement;
    });
  }

  /** A site may replace its video at any time, as when a stream reconnects. */
  #pictureNamed(name: BackdropName): Box | undefined {
    const picture = this.#element && isOnShow(this.#element) ? pictureBox(this.#element) : undefined;
    if (picture || performance.now() < this.#nextSearch) return picture;
    this.#nextSearch = performance.now() + SEARCH_GAP_MS;
    const found = backdropNamed(name, this.viewport.peek());
    this.#element = found?.element;
    return found?.picture;
  }
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function update<Value>(measure: Signal<Value>, value: Value): void {
  if (!isSame(measure.peek(), value)) measure.value = value;
}
