// How hard a card's symbols press on each other and on its edge: the sum, over all probes, of the squared
// depth by which each intrudes on a gap or the margin, with its exact gradient. This is the packer's hot
// loop. It allocates nothing, and visits only a few probes of each pair whose circles meet.
import type { Body } from '../body/body.ts';
import { type CardShape, cardBox } from '../outline.ts';
import { type DistanceField, GRID as FIELD_GRID, fieldOf, GRID_REACH } from './field.ts';

/** A state holds four numbers a symbol: x, y, turn, and the logarithm of its radius. */
export const STRIDE = 4;
export const TURN = 2;
export const SIZE = 3;

const GRID = FIELD_GRID;
const CELLS_PER_UNIT = (GRID - 1) / (2 * GRID_REACH);
const GRID_MIDDLE = (GRID - 1) / 2;
const RIM = GRID_REACH * 0.999;
const SLANT = Math.sqrt(3) / 2;

export class Overlap {
  /** How far symbols keep from each other, and from the edge of the room. */
  gap = 0;
  inset = 0;
  detail: 'coarse' | 'fine' = 'coarse';
  /** The deepest intrusion on a gap in the last measurement. */
  deepest = 0;
  readonly radii: Float64Array;
  /** Each symbol's turn and size when its sine, cosine and radius were last worked out. */
  private readonly located: Float64Array;
  private readonly cosines: Float64Array;
  private readonly sines: Float64Array;
  private readonly fields: DistanceField[];
  private readonly shape: CardShape['shape'];
  private readonly halfWidth: number;
  private readonly halfHeight: number;
  private normalX = 0.5;
  private normalY = 0.5;

  constructor(bodies: readonly Body[], room: CardShape) {
    this.fields = bodies.map(fieldOf);
    this.located = new Float64Array(STRIDE * bodies.length).fill(Number.NaN);
    this.radii = new Float64Array(bodies.length);
    this.cosines = new Float64Array(bodies.length);
    this.sines = new Float64Array(bodies.length);
    this.shape = room.shape;
    this.halfWidth = cardBox(room).width / 2;
    this.halfHeight = cardBox(room).height / 2;
  }

  /** Overwrites `gradient`. */
  measure(state: Float64Array, gradient: Float64Array): number {
    gradient.fill(0);
    this.deepest = 0;
    this.locate(state);
    let energy = 0;
    for (let symbol = 0; symbol < this.radii.length; symbol++) {
      energy += this.against(symbol, symbol, state, gradient);
    }
    return energy;
  }

  /** One symbol's part. Spoils `gradient`. */
  measureOne(symbol: number, state: Float64Array, gradient: Float64Array): number {
    this.locate(state);
    return this.against(symbol, this.radii.length, state, gradient);
  }

  private locate(state: Float64Array): void {
    for (let symbol = 0; symbol < this.radii.length; symbol++) {
      const turn = STRIDE * symbol + TURN;
      const size = STRIDE * symbol + SIZE;
      if (state[turn] === this.located[turn] && state[size] === this.located[size]) continue;
      this.located[turn] = state[turn];
      this.located[size] = state[size];
      this.cosines[symbol] = Math.cos(state[turn]);
      this.sines[symbol] = Math.sin(state[turn]);
      this.radii[symbol] = Math.exp(state[size]);
    }
  }

  /** A symbol against the edge and against the first `count` symbols. */
  private against(symbol: number, count: number, state: Float64Array, gradient: Float64Array): number {
    let energy = this.pressOnEdge(symbol, state, gradient);
    for (let other = 0; other < count; other++) {
      const x = state[STRIDE * symbol] - state[STRIDE * other];
      const y = state[STRIDE * symbol + 1] - state[STRIDE * other + 1];
      const reach = this.radii[symbol] + this.radii[other] + this.gap;
      if (other === symbol || x * x + y * y >= reach * reach) continue;
      energy += this.press(symbol, other, x, y, gradient) + this.press(other, symbol, -x, -y, gradient);
    }
    return energy;
  }

  /** The probes of `own`, which lies at (x, y) from `other`, in the frame and the field of `other`. */
  private press(own: number, other: number, x: number, y: number, gradient: Float64Array): number {
    const probes = this.detail === 'fine' ? this.fields[own].fine : this.fields[own].coarse;
    const { distances } = this.fields[other];
    const radius = this.radii[other];
    const cos = this.cosines[other];
    const sin = this.sines[other];
    const ratio = this.radii[own] / radius;
    const wayPerUnit = 1 / ratio;
    const turnCos = ratio * (this.cosines[own] * cos + this.sines[own] * sin);
    const turnSin = ratio * (this.sines[own] * cos - this.cosines[own] * sin);
    const centreX = (cos * x + sin * y) / radius;
    const centreY = (cos * y - sin * x) / radius;
    const gap = this.gap / radius;
    let squares = 0;
    let forceX = 0;
    let forceY = 0;
    let torque = 0;
    let outward = 0;
    let depths = 0;
    let deepest = 0;
    for (let probe = 0; probe < probes.length; ) {
      let atX = centreX + turnCos * probes[probe] - turnSin * probes[probe + 1];
      let atY = centreY + turnSin * probes[probe] + turnCos * probes[probe + 1];
      const way = probes[probe + 2];
      probe += 3;
      // Past the grid, distance goes on growing from the nearest point of its rim.
      let beyond = 0;
      const squared = atX * atX + atY * atY;
      if (squared > RIM * RIM) {
        const length = Math.sqrt(squared);
        beyond = length - RIM;
        atX *= RIM / length;
        atY *= RIM / length;
      }
      const gridX = atX * CELLS_PER_UNIT + GRID_MIDDLE;
      const gridY = atY * CELLS_PER_UNIT + GRID_MIDDLE;
      const column = gridX | 0;
      const row = gridY | 0;
      const cell = row * GRID + column;
      const topSlope = distances[cell + 1] - distances[cell];
      const bottomSlope = distances[cell + GRID + 1] - distances[cell + GRID];
      const top = distances[cell] + (gridX - column) * topSlope;
      const slopeY = distances[cell + GRID] + (gridX - column) * bottomSlope - top;
      const depth = gap - beyond - top - (gridY - row) * slopeY;
      if (depth <= 0) {
        const safeWay = way - depth * wayPerUnit;
        while (probe < probes.length && probes[probe + 2] < safeWay) probe += 3;
        continue;
      }
      const pushX = depth * CELLS_PER_UNIT * (topSlope + (gridY - row) * (bottomSlope - topSlope));
      const pushY = depth * CELLS_PER_UNIT * slopeY;
      squares += depth * depth;
      forceX += pushX;
      forceY += pushY;
      torque += atX * pushY - atY * pushX;
      outward += atX * pushX + atY * pushY + depth * beyond;
      depths += depth;
      if (depth > deepest) deepest = depth;
    }
    if (squares === 0) return 0;
    const pushX = 2 * radius * (cos * forceX - sin * forceY);
    const pushY = 2 * radius * (sin * forceX + cos * forceY);
    const area = radius * radius;
    gradient[STRIDE * own] -= pushX;
    gradient[STRIDE * own + 1] -= pushY;
    gradient[STRIDE * own + TURN] -= 2 * area * (torque - centreX * forceY + centreY * forceX);
    gradient[STRIDE * own + SIZE] -= 2 * area * (outward - centreX * forceX - centreY * forceY);
    gradient[STRIDE * other] += pushX;
    gradient[STRIDE * other + 1] += pushY;
    gradient[STRIDE * other + TURN] += 2 * area * torque;
    gradient[STRIDE * other + SIZE] += 2 * area * (outward + squares - gap * depths);
    this.deepest = Math.max(this.deepest, deepest * radius);
    return area * squares;
  }

  private pressOnEdge(symbol: number, state: Float64Array, gradient: Float64Array): number {
    const at = STRIDE * symbol;
    const radius = this.radii[symbol];
    if (this.pastEdge(state[at], state[at + 1]) + radius <= 0) return 0;
    const probes = this.detail === 'fine' ? this.fields[symbol].fine : this.fields[symbol].coarse;
    const cos = radius * this.cosines[symbol];
    const sin = radius * this.sines[symbol];
    let energy = 0;
    for (let probe = 0; probe < probes.length; ) {
      const x = cos * probes[probe] - sin * probes[probe + 1];
      const y = sin * probes[probe] + cos * probes[probe + 1];
      const depth = this.pastEdge(state[at] + x, state[at + 1] + y);
      const safeWay = probes[probe + 2] - depth / radius;
      probe += 3;
      if (depth <= 0) {
        while (probe < probes.length && probes[probe + 2] < safeWay) probe += 3;
        continue;
      }
      // Twice the weight, as a contact between symbols is counted from both sides.
      energy += 2 * depth * depth;
      gradient[at] += 4 * depth * this.normalX;
      gradient[at + 1] += 4 * depth * this.normalY;
      gradient[at + TURN] += 4 * depth * (x * this.normalY - y * this.normalX);
      gradient[at + SIZE] += 4 * depth * (x * this.normalX + y * this.normalY);
    }
    return energy;
  }

  /** How far a point lies past the inset edge. Leaves that edge's outward normal in `normalX` and `normalY`. */
  private pastEdge(x: number, y: number): number {
    if (this.shape === 'circle') {
      const length = Math.sqrt(x * x + y * y) + Number.EPSILON;
      this.normalX = x / length;
      this.normalY = y / length;
      return length - this.halfWidth + this.inset;
    }
    const sideX = this.shape === 'hexagon' ? SLANT : 1;
    const sideY = this.shape === 'hexagon' ? 0.5 : 0;
    const pastSide = (Math.abs(x) - this.halfWidth) * sideX + Math.abs(y) * sideY;
    const pastFlat = Math.abs(y) - this.halfHeight;
    this.normalX = pastSide > pastFlat ? Math.sign(x) * sideX : 0;
    this.normalY = Math.sign(y) * (pastSide > pastFlat ? sideY : 1);
    return Math.max(pastSide, pastFlat) + this.inset;
  }
}
