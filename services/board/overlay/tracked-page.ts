import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { equal } from '@wry/equality';
import { browser } from 'wxt/browser';
import type { GamePage, PointerListener } from '../../../components/board/overlay/model/game-page.ts';
import type { GamePicture } from '../../../components/board/reading/game-picture.ts';
import type { Box, Point } from '../../../engine/board/position/geometry.ts';
import type { BackdropName } from '../../../engine/board/reading/alignments.ts';
import type { FindBoards } from '../reading/find-in.ts';
import { backdropNamed, backdropUnder } from './backdrops.ts';
import { cutFromTab, findInTab } from './capture.ts';
import { fullscreenElement, isOnShow } from './fullscreen.ts';
import { documentIn } from './inner-frames.ts';
import { isKind } from './is-kind.ts';
import type { Layer } from './layer.ts';
import { pageIsGoing } from './messages.ts';
import { watchPointer } from './page-clicks.ts';
import { pageBox, pictureBox } from './picture-box.ts';
import { pollPosition } from './poll-position.ts';
import { TabPicture } from './tab-picture.ts';

/** A search reads the whole document, so a lost picture is looked for only this often. */
const SEARCH_GAP_MS = 500;

/** Measures the page. Its signals change only when a measure does. */
export class TrackedPage implements GamePage {
  readonly site = location.origin;
  readonly viewport = signal<Box>(pageBox());
  readonly scroll = signal<Point>({ x: scrollX, y: scrollY });
  readonly picture = signal<Box | undefined>(undefined);
  readonly needsKey = signal(false);
  readonly zoom = signal(1);
  readonly backdrop: TabPicture;
  readonly isCaptured: ReadonlySignal<boolean>;
  readonly view: GamePicture = {
    find: (tiling) => this.layer.unobscured(() => findInTab(tiling, this.viewport.peek())),
    cut: (tiling, alignment) =>
      this.layer.unobscured(() => cutFromTab({ tiling, alignment, box: this.viewport.peek() })),
  };

  #name: BackdropName | undefined;
  /** The address of the still picture that the board was found on. */
  #address: string | undefined;
  #element: Element | undefined;
  #listener: PointerListener | undefined;
  #listening = new AbortController();
  #nextSearch = 0;

  constructor(
    private readonly layer: Layer,
    private readonly life: AbortController,
    find: FindBoards,
  ) {
    const box = (): Box => {
      this.#measure();
      return this.picture.peek() ?? pageBox();
    };
    this.backdrop = new TabPicture({ element: () => this.#element, box }, layer, find);
    this.isCaptured = this.backdrop.isCaptured;
    pollPosition(() => this.#poll(), life.signal);
    // A page that the browser keeps for its Back button would return with a floor that is out of date.
    const leave = (): void => {
      pageIsGoing.send(location.href).catch(() => undefined);
      life.abort();
    };
    addEventListener('pagehide', leave, { signal: life.signal });
    life.signal.addEventListener('abort', () => this.#listening.abort());
  }

  pick(points: readonly Point[]): { backdrop?: BackdropName; picture: Box } {
    const found = backdropUnder(points);
    this.#name = found?.name;
    this.#address = isKind(found?.element, 'img') ? found.element.currentSrc : undefined;
    this.#attachTo(found?.element);
    return { backdrop: found?.name, picture: found?.picture ?? pageBox() };
  }

  track(name: BackdropName | undefined): void {
    if (!equal(name, this.#name)) {
      [this.#name, this.#address, this.#nextSearch] = [name, undefined, 0];
      this.#attachTo(undefined);
    }
    this.#measure();
  }

  listen(listener: PointerListener): void {
    this.#listener = listener;
    this.#attachTo(this.#element);
  }

  holdInput(isHeld: boolean): void {
    this.layer.holdInput(isHeld);
  }

  /** The player's clicks come to the window that the picture is in, which may be a frame's. */
  #attachTo(element: Element | undefined): void {
    if (element !== this.#element) this.backdrop.isCaptured.value = true;
    this.#element = element;
    this.#listening.abort();
    this.#listening = new AbortController();
    const view = (element ? (documentIn(element) ?? element.ownerDocument) : document).defaultView;
    if (!view || !this.#listener) return;
    watchPointer(view, this.layer.host, this.#listener, this.#listening.signal);
    if (view !== window) this.layer.followPointer(view, this.#listening.signal);
  }

  #poll(): boolean {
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
    batch(() => {
      update(this.viewport, { x, y, width, height });
      update(this.scroll, { x: scrollX, y: scrollY });
      update(this.picture, this.#name ? this.#pictureNamed(this.#name) : pageBox());
      // Each alone may mislead: the first on a dense screen, the second beside a side panel.
      this.zoom.value = Math.max(1, Math.min(devicePixelRatio, outerWidth / innerWidth));
      this.needsKey.value = isFramed && fullscreenElement()?.localName === 'iframe';
    });
  }

  /** A site may replace its video at any time, as when a stream reconnects. */
  #pictureNamed(name: BackdropName): Box | undefined {
    const isWanted = (element: Element): boolean =>
      !this.#address || (isKind(element, 'img') && element.currentSrc === this.#address);
    const element = this.#element;
    const picture = element && isOnShow(element) && isWanted(element) ? pictureBox(element) : undefined;
    if (picture || performance.now() < this.#nextSearch) return picture;
    this.#nextSearch = performance.now() + SEARCH_GAP_MS;
    const found = backdropNamed(name, this.viewport.peek(), isWanted);
    this.#attachTo(found?.element);
    return found?.picture;
  }
}

function update<Value>(measure: Signal<Value>, value: Value): void {
  if (!equal(measure.peek(), value)) measure.value = value;
}
