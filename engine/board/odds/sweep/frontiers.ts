import { withRoom } from './graph.ts';

const FIRST_CAPACITY = 16;

/** Ends a list of arrivals. */
export const NONE = -1;

/** The frontiers that wait at one tile, each with the moves that arrive at it: an open-addressed hash table. */
export class Frontiers {
  size = 0;
  /** Per frontier, its mask of `width` words. */
  masks: Int32Array;
  /** Per frontier, where its latest arrival starts in `arrivals`. */
  latest = new Int32Array(FIRST_CAPACITY);
  /** Three numbers an arrival: its source node, its move, and the arrival before it. */
  arrivals = new Int32Array(3 * FIRST_CAPACITY);
  private arrivalsEnd = 0;
  /** A frontier's number plus one, or 0. Never more than half full. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
    this.masks = new Int32Array(FIRST_CAPACITY * width);
  }

  get bytes(): number {
    return this.masks.byteLength + this.latest.byteLength + this.arrivals.byteLength + this.slots.byteLength;
  }

  add(mask: Int32Array, source: number, move: number): void {
    if (this.size === this.latest.length) this.grow();
    const slot = this.slotOf(mask, 0);
    if (this.slots[slot] === 0) {
      for (let word = 0; word < this.width; word++) this.masks[this.size * this.width + word] = mask[word];
      this.latest[this.size] = NONE;
      this.slots[slot] = ++this.size;
    }
    const frontier = this.slots[slot] - 1;
    const at = this.arrivalsEnd;
    if (at === this.arrivals.length) this.arrivals = withRoom(this.arrivals, at + 3, Int32Array);
    this.arrivals[at] = source;
    this.arrivals[at + 1] = move;
    this.arrivals[at + 2] = this.latest[frontier];
    this.latest[frontier] = at;
    this.arrivalsEnd += 3;
  }

  /** The slot that holds the mask at `start` of `words`, or the free one where it belongs. */
  private slotOf(words: Int32Array, start: number): number {
    const { width, slots, masks } = this;
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[start + word], 0x9e3779b1);
    }
    const last = slots.length - 1;
    for (let slot = hash >>> Math.clz32(last); ; slot = (slot + 1) & last) {
      if (slots[slot] === 0) return slot;
      const held = (slots[slot] - 1) * width;
      let word = 0;
      while (word < width && masks[held + word] === words[start + word]) word++;
      if (word === width) return slot;
    }
  }

  private grow(): void {
    const capacity = 4 * this.size;
    this.masks = withRoom(this.masks, capacity * this.width, Int32Array);
    this.latest = withRoom(this.latest, capacity, Int32Array);
    this.slots = new Int32Array(2 * capacity);
    for (let frontier = 0; frontier < this.size; frontier++) {
      this.slots[this.slotOf(this.masks, frontier * this.width)] = frontier + 1;
    }
  }
}
