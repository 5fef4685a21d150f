// A Battleship drawn from nothing, with the traits that public games of the kind have. Time is passed in.
import { Canvas } from '@napi-rs/canvas';
import { PRESETS } from '../../../../assets/games/presets.ts';
import { touching } from '../../../../engine/board/position/grid.ts';
import { tilingOf } from '../../../../engine/board/reading/marks.ts';
import { range } from '../../../../engine/shared/numbers.ts';
import { cutOutBoard } from '../../../../services/board/reading/cut-out-board.ts';
import {
  BACKDROPS,
  COVERS,
  CURSORS,
  DIALOGS,
  fill,
  HITS,
  HOVERS,
  lines,
  MISSES,
  WRECKS,
} from './fleet-looks.ts';

globalThis.OffscreenCanvas ??= Canvas;

const [PITCH, PAGE, INSET] = [37.3, 520, 60];
// biome-ignore format: one line shows the fleet
const FLEET = [[2, 3, 4, 5, 6], [28, 38, 48, 58], [41, 42, 43], [65, 75, 85], [80, 90]];
const SEAS = ['water', 'swell'];
const BATTLESHIP = PRESETS.find(({ id }) => id === 'battleship');

/**
 * `cover`, `backdrop`, `miss` and `hit` each name a look.
 * `hover`: `tint` or `opaque` on any tile, one of `HOVERS` on covers, or `lines` along the row and column.
 * `sinks`: the ship or its `last` hit takes a colour of `WRECKS`, or it shows its `hull`; after `sinkDelay` ms.
 * `surrounds`: the water around it is marked then too, as a miss or in the look that `water` names.
 * `delay`: ms before a shot shows. `fade`: ms that it takes to. `dims`: ms of the other side's turn.
 * `dialog`: the winning shot dims the board, and a panel hides `most` of it, a `corner`, or the middle, with an emblem on one `tile`. `page`: the colour around the board.
 * `veil`: the colour that lies on the board while it waits, or behind a dialog.
 * `flash`: ms for which a shot's tile blinks. `marksLast`: the latest shot has a ring. `jitter`: how far every other shot moves the marks, in tiles.
 * `toast`: ms for which a message in `toastColour` lies on the board after each hit.
 * `badge`: the colour of a label on the hit that has just sunk a ship. `smoulders`: ms for which a wreck's first tile stays a hit.
 * `cursor`: it is in the picture, `beside` a tile's middle, `over` it or `anywhere`, or it is a `hand` or a gun's `sight`.
 */
export class DrawnFleet {
  scroll = 0;
  games = 0;

  constructor(traits = {}) {
    this.traits = {
      cover: 'flat',
      miss: 'flat',
      hit: 'flat',
      delay: 0,
      fade: 0,
      dims: 0,
      sinkDelay: 0,
      ...traits,
    };
    this.deal();
  }

  deal() {
    const isMirrored = this.games++ % 2 === 1;
    this.ships = FLEET.map((ship) => ship.map((tile) => (isMirrored ? tile + 9 - 2 * (tile % 10) : tile)));
    this.shots = new Map();
    this.marked = new Set();
    this.last = undefined;
  }

  shoot(tile, time) {
    this.shots.set(tile, time + this.traits.delay);
    this.last = tile;
    const ship = this.sunk(tile);
    if (!ship || !this.traits.surrounds) return;
    for (const each of ship.flatMap((part) => touching(BATTLESHIP)[part])) {
      if (this.shots.has(each)) continue;
      this.shots.set(each, this.shots.get(tile) + this.traits.sinkDelay);
      this.marked.add(each);
    }
  }

  sunk(tile) {
    return this.ships.find((ship) => ship.includes(tile) && ship.every((part) => this.shots.has(part)));
  }

  labelOf(tile) {
    if (!this.shots.has(tile)) return 1;
    if (!this.ships.flat().includes(tile)) return 'empty';
    return (this.traits.sinks || this.traits.surrounds) && this.sunk(tile) ? 'finished' : 'treasure';
  }

  get alignment() {
    return { x: INSET / PAGE, y: (INSET + this.scroll) / PAGE, scaleX: PITCH / PAGE, scaleY: PITCH / PAGE };
  }

  /** The same object for as long as nothing changes. */
  cut(time, alignment = this.alignment) {
    const scene = this.#sceneAt(time);
    const key = JSON.stringify([scene, alignment]);
    if (key !== this.drawn?.key) {
      const picture = { image: this.#paint(scene), width: PAGE, height: PAGE };
      this.drawn = { key, cut: cutOutBoard(picture, tilingOf(BATTLESHIP), alignment) };
    }
    return this.drawn.cut;
  }

  #sceneAt(time) {
    const { fade, dims, sinks, sinkDelay, toast, backdrop, hit, dialog, flash, smoulders } = this.traits;
    const ageOf = (tile) => time - (this.shots.get(tile) ?? Infinity);
    const isHit = this.ships.flat().includes(this.last);
    return {
      shown: range(100).map((tile) =>
        ageOf(tile) < 0 || this.isRedrawn?.(tile) ? 0 : Math.min(1, (ageOf(tile) + 1) / (fade + 1)),
      ),
      sunk: this.ships
        .filter(
          (ship) => (sinks in WRECKS || sinks === 'hull') && ship.every((tile) => ageOf(tile) >= sinkDelay),
        )
        .map((ship) =>
          sinks === 'last' ? ship.toSorted((one, other) => ageOf(one) - ageOf(other)).slice(0, 1) : ship,
        )
        .map((ship) => (ship.includes(this.last) && ageOf(this.last) < smoulders ? ship.slice(1) : ship)),
      isDim: !isHit && ageOf(this.last) >= 0 && ageOf(this.last) < dims,
      hasDialog: dialog && (this.isPaused || this.ships.flat().every((tile) => ageOf(tile) >= 0)),
      isLit: ageOf(this.last) >= 0 && ageOf(this.last) < flash && ageOf(this.last) % 600 < 500,
      hasToast: isHit && ageOf(this.last) >= 0 && ageOf(this.last) < toast,
      beat:
        SEAS.includes(backdrop) || hit === 'flame' || this.traits.miss === 'ripple'
          ? Math.floor(time / 190)
          : 0,
      ...{
        pointer: this.pointer,
        noisy: this.noisy,
        scroll: this.scroll,
        games: this.games,
        isBlack: this.isBlack,
        isWaiting: this.isWaiting,
        last: ageOf(this.last) >= 0 && this.last,
      },
    };
  }

  #paint({ shown, sunk, isDim, hasToast, hasDialog, isLit, beat, pointer, last, isBlack, isWaiting }) {
    const {
      cover,
      backdrop,
      miss,
      hit,
      hover,
      sinks,
      marksLast,
      cursor,
      dialog,
      badge,
      page = '#e9e4d8',
    } = this.traits;
    const canvas = new Canvas(PAGE, PAGE);
    const pen = canvas.getContext('2d');
    if (isBlack) return canvas;
    fill(pen, page, 4 * PAGE);
    pen.setTransform(PITCH, 0, 0, PITCH, INSET, INSET + this.scroll);
    const on = (tile, draw) => {
      pen.save();
      pen.translate(tile % 10, Math.floor(tile / 10));
      draw();
      pen.restore();
    };
    pen.save();
    pen.beginPath();
    pen.rect(-0.5, -0.5, 10, 10);
    pen.clip();
    fill(pen, SEAS.includes(backdrop) ? '#2f74d0' : '#8fc1e3', 30);
    BACKDROPS[backdrop]?.(pen, beat);
    pen.restore();
    for (const tile of range(100)) on(tile, () => COVERS[cover](pen, tile));
    for (const ship of sinks === 'hull' ? sunk : [])
      lines(
        pen,
        '#555d66',
        0.66,
        [ship[0], ship.at(-1)].flatMap((tile) => [tile % 10, Math.floor(tile / 10)]),
      );
    for (const tile of range(100)) {
      on(tile, () => {
        pen.globalAlpha = shown[tile];
        pen.translate(this.shots.size % 2 ? (this.traits.jitter ?? 0) : 0, 0);
        if (sinks !== 'hull' && sunk.flat().includes(tile))
          fill(pen, WRECKS[sinks], sinks === 'small' ? 0.2 : 1);
        else if (shown[tile] && this.marked.has(tile)) MISSES[this.traits.water ?? miss](pen, beat + tile);
        else if (shown[tile]) (this.labelOf(tile) === 'empty' ? MISSES[miss] : HITS[hit])(pen, beat + tile);
        pen.globalAlpha = 1;
        if (badge && tile === last && sunk.flat().includes(tile)) fill(pen, badge);
        if (tile === this.noisy) fill(pen, '#0002', 0.16);
        if (isLit && tile === last) fill(pen, '#ddd');
        if (marksLast && tile === last)
          lines(pen, '#ffe000', 0.1, [-0.3, -0.3, 0.3, -0.3], [-0.3, 0.3, 0.3, 0.3]);
        const isInLine = tile % 10 === pointer % 10 || Math.floor(tile / 10) === Math.floor(pointer / 10);
        if ((hover === 'tint' && tile === pointer) || (hover === 'lines' && isInLine)) fill(pen, '#fff5');
        if (hover === 'opaque' && tile === pointer) fill(pen, '#33bb00');
        if (hover in HOVERS && tile === pointer && !shown[tile]) fill(pen, HOVERS[hover]);
      });
    }
    for (const at of range(11))
      lines(pen, '#27415c', 0.04, [at - 0.5, -0.5, at - 0.5, 9.5], [-0.5, at - 0.5, 9.5, at - 0.5]);
    if (isWaiting) fill(pen, this.traits.veil ?? '#fffa', 40);
    if (isDim) fill(pen, '#0008', 40);
    if (hasDialog) {
      fill(pen, this.traits.veil ?? '#0008', 40);
      DIALOGS[dialog](pen, this.isPaused);
    }
    if (hasToast) {
      lines(pen, this.traits.toastColour ?? '#e8ecef', 2.2, [3.2, 4.6, 5.8, 4.6]);
      lines(pen, '#000', 0.1, [3.5, 4.4, 4, 4.9], [4.5, 4.3, 4.5, 4.9], [5, 4.4, 5.6, 4.4]);
    }
    if (cursor && pointer !== undefined) on(pointer, () => CURSORS[cursor](pen, pointer));
    return canvas;
  }
}
