import { batch, type Signal, signal } from '@preact/signals';
import { browser } from 'wxt/browser';
import type { ClickListener, GamePage } from '../../../components/board/overlay/model/game-page.ts';
import type { FrameSource } from '../../../components/board/reading/frame-source.ts';
import type { Box, Point } from '../../../engine/board/position/geometry.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import type { BackdropName } from '../../../engine/board/reading/alignments.ts';
import { sameData } from '../../../engine/shared/same-data.ts';
import { pageSource } from '../reading/page-source.ts';
import { backdropNamed, backdropUnder } from './backdrops.ts';
import { fullscreenElement, isOnShow } from './fullscreen.ts';
import type { Layer } from './layer.ts';
import { watchClicks } from './page-clicks.ts';
import { pageBox, pictureBox } from './picture-box.ts';
import { pollPosition } from './poll-position.ts';

/** A search reads the whole document, so a lost picture is looked for only this often. */
const SEARCH_GAP_MS = 500;

/** Measures the page. Its signals change only when a measure does. */
export class TrackedPage implements GamePage {
  readonly site = location.origin;
  readonly viewport = signal<Box>(pageBox());
  readonly scroll = signal<Point>({ x: scrollX, y: scrollY });
  readonly picture = signal<Box | undefined>(undefined);
  readonly blindness = signal<'frame' | 'lock' | undefined>(undefined);
  readonly needsKey = signal(false);

  #name: BackdropName | undefined;
  #element: Element | undefined;
  #listener: ClickListener | undefined;
  #listening = new AbortController();
  #nextSearch = 0;

  constructor(
    private readonly layer: Layer,
    private readonly life: AbortController,
  ) {
    pollPosition(() => this.#look(), life.signal);
    // A page that the browser keeps for its Back button would return with a floor that is out of date.
    addEventListener('pagehide', () => life.abort(), { signal: life.signal });
    life.signal.addEventListener('abort', () => this.#listening.abort());
  }

  pick(points: readonly Point[]): { backdrop?: BackdropName; picture: Box } {
    const found = backdropUnder(points);
    this.#name = found?.name;
    this.#settleOn(found?.element);
    return { backdrop: found?.name, picture: found?.picture ?? pageBox() };
  }

  track(name: BackdropName | undefined): void {
    if (!sameData(name, this.#name)) {
      [this.#name, this.#nextSearch] = [name, 0];
      this.#settleOn(undefined);
    }
    this.#measure();
  }

  listen(listener: ClickListener): void {
    this.#listener = listener;
    this.#settleOn(this.#element);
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

  /** The player's clicks come to the window that the picture is in, which may be a frame's. */
  #settleOn(element: Element | undefined): void {
    this.#element = element;
    this.#listening.abort();
    this.#listening = new AbortController();
    const view = (element?.ownerDocument ?? document).defaultView;
    if (!view || !this.#listener) return;
    watchClicks(view, this.layer.host, this.#listener, this.#listening.signal);
    if (view !== window) this.layer.followPointer(view, this.#listening.signal);
  }

  #look(): boolean {
    const before = this.picture.peek();
    this.layer.update();
    this.#measure();
    // The id goes when the extension is updated or removed.
    if (!browser.runtime?.id) this.life.abort();
    return this.picture.peek() !== before;
  }

  #measure(): void {
    const { x, y, width, height } = this.layer.surface.getBoundingClientRect();
    const isFramed = this.#name?.tag === 'iframe';
    const isLocked = (this.#element?.ownerDocument ?? document).pointerLockElement !== null;
    batch(() => {
      update(this.viewport, { x, y, width, height });
      update(this.scroll, { x: scrollX, y: scrollY });
      update(this.picture, this.#name ? this.#pictureNamed(this.#name) : pageBox());
      this.blindness.value = (isFramed && 'frame') || (isLocked ? 'lock' : undefined);
      this.needsKey.value = isFramed && fullscreenElement()?.localName === 'iframe';
    });
  }

  /** A site may replace its video at any time, as when a stream reconnects. */
  #pictureNamed(name: BackdropName): Box | undefined {
    const picture = this.#element && isOnShow(this.#element) ? pictureBox(this.#element) : undefined;
    if (picture || performance.now() < this.#nextSearch) return picture;
    this.#nextSearch = performance.now() + SEARCH_GAP_MS;
    const found = backdropNamed(name, this.viewport.peek());
    this.#settleOn(found?.element);
    return found?.picture;
  }
}

function update<Value>(measure: Signal<Value>, value: Value): void {
  if (!sameData(measure.peek(), value)) measure.value = value;
}
