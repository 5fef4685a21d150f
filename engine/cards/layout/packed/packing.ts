// One card's symbols as soft bodies under pressure. Their energy is their overlap, less the pressure
// times the logarithm of their ink, plus springs that hold their sizes near the planned proportions.
// At rest they overlap in step with the pressure, so lowering it leaves them just touching.
// Lengths are in units of a symbol's share of the room, which makes the constants hold for any card.
import { clamp } from '../../../shared/numbers.ts';
import type { Body, Pose } from '../body/body.ts';
import { type CardShape, cardArea, cardBox } from '../outline.ts';
import { type CardTask, PACKED_SHARE, plannedRadii } from '../task.ts';
import { Descent } from './descent.ts';
import { Overlap, SIZE, STRIDE, TURN } from './overlap.ts';

export interface PressureStage {
  readonly pressure: number;
  /** Added to the gap, to make up for how far symbols sink into each other at this pressure. */
  readonly cushion: number;
  /** Stands in for a narrower gap. */
  readonly leastGap: number;
  readonly detail: Overlap['detail'];
}

/** The springs' stiffness, times the variation: the less sizes may differ, the less they give. */
const SPRING = 0.28;
/** A symbol's smallest and largest appearance must stay so, whatever would fill the card better. */
const EXTREME_STIFFNESS = 6;
const LEAST_VARIATION = 0.05;
/** A far stiffer spring takes over here, or one solid symbol would swallow a crowded card. */
const MOST_STRAIN = 0.4;
const STOP_SPRING = 12;
/** A symbol counts as this much ink for its looks, or solid ones would squeeze the hollow ones to nothing. */
const LEAST_INK = 0.6;
/** Against leaving the bounds on the radius. The least is aimed at with a little to spare. */
const RADIUS_SPRING = 200;
const LEAST_RADIUS_SPARE = 1.03;
/** Against turning past the limit. Stiff enough that turning back at the end moves a symbol by a hair. */
const TURN_SPRING = 30;
/** How far a symbol's rim moves by a turn, or by growth, that counts as much as a shift by 1. */
const TURN_UNIT = 1.2;
const SIZE_UNIT = 0.55;

export class Packing {
  readonly count: number;
  readonly room: Required<CardShape>;
  readonly state: Float64Array;
  readonly descent: Descent;
  /** Logarithms of the planned radii. */
  readonly planned: Float64Array;
  readonly maxTurn: number;
  /** Evaluations of the energy so far. */
  work = 0;
  private readonly overlap: Overlap;
  private readonly scratch: Float64Array;
  private readonly bodies: readonly Body[];
  private readonly least: Float64Array;
  private readonly most: Float64Array;
  private readonly inkAreas: Float64Array;
  private readonly unit: number;
  private readonly gap: number;
  private readonly springs: Float64Array;
  private pressure = 0.5;

  constructor(task: CardTask) {
    const { bodies, inner } = task;
    const unit = Math.sqrt(cardArea(inner) / bodies.length / Math.PI);
    const radii = plannedRadii(task, PACKED_SHARE).map((radius) => radius / unit);
    this.count = bodies.length;
    this.unit = unit;
    this.gap = task.gap / unit;
    this.room = { shape: inner.shape, width: inner.width / unit, height: cardBox(inner).height / unit };
    const spring = SPRING / Math.max(LEAST_VARIATION, task.variation);
    this.springs = Float64Array.from(task.sizes, ({ extreme }) => spring * (extreme ? EXTREME_STIFFNESS : 1));
    this.planned = Float64Array.from(radii, Math.log);
    this.least = Float64Array.from(bodies, (body) =>
      Math.log((LEAST_RADIUS_SPARE * body.leastRadius) / unit),
    );
    this.most = this.least.map((least, at) => Math.max(least, Math.log(bodies[at].mostRadius / unit)));
    this.bodies = bodies;
    this.maxTurn = task.maxTurn;
    this.inkAreas = Float64Array.from(bodies, (body) => Math.max(body.inkArea, LEAST_INK * body.visualArea));
    this.overlap = new Overlap(bodies, this.room);
    this.descent = new Descent(
      (state, gradient) => {
        this.work++;
        return (
          this.overlap.measure(state, gradient) +
          this.sizeEnergy(state, gradient) +
          this.turnEnergy(state, gradient)
        );
      },
      Float64Array.from(radii.flatMap((radius) => [1, 1, TURN_UNIT / radius, SIZE_UNIT / radius])),
    );
    this.state = this.descent.point;
    this.scratch = this.state.slice();
  }

  enter({ pressure, cushion, leastGap, detail }: PressureStage): void {
    this.pressure = pressure;
    this.overlap.gap = Math.max(this.gap, leastGap) + cushion;
    this.overlap.inset = cushion;
    this.overlap.detail = detail;
  }

  overlapOf(symbol: number): number {
    this.work += 2 / this.count;
    return this.overlap.measureOne(symbol, this.state, this.scratch);
  }

  /** Whether ink lies on ink. Crossed legs or stems are cheap in energy, and no easing parts them. */
  isTangled(): boolean {
    const { overlap } = this;
    const { detail } = overlap;
    overlap.detail = 'fine';
    overlap.measure(this.state, this.scratch);
    overlap.detail = detail;
    return overlap.deepest > overlap.gap;
  }

  poses(): Pose[] {
    return Array.from({ length: this.count }, (_, symbol) => {
      const [x, y, turn, size] = this.state.subarray(STRIDE * symbol);
      const radius = Math.min(Math.exp(size) * this.unit, this.bodies[symbol].mostRadius);
      return { x: x * this.unit, y: y * this.unit, turn: this.allowed(turn), radius };
    });
  }

  private allowed(turn: number): number {
    return this.maxTurn < Math.PI ? clamp(turn, -this.maxTurn, this.maxTurn) : turn;
  }

  /** Adds to `gradient`, as `sizeEnergy` does. */
  private turnEnergy(state: Float64Array, gradient: Float64Array): number {
    let energy = 0;
    for (let at = TURN; at < state.length; at += STRIDE) {
      const excess = state[at] - this.allowed(state[at]);
      energy += TURN_SPRING * excess ** 2;
      gradient[at] += 2 * this.pressure * TURN_SPRING * excess;
    }
    return this.pressure * energy;
  }

  private sizeEnergy(state: Float64Array, gradient: Float64Array): number {
    const { count, planned, least, most, inkAreas, pressure, springs } = this;
    const { radii } = this.overlap;
    let ink = 0;
    let pull = 0;
    let stiffness = 0;
    for (let symbol = 0; symbol < count; symbol++) {
      ink += inkAreas[symbol] * radii[symbol] ** 2;
      pull += springs[symbol] * (state[STRIDE * symbol + SIZE] - planned[symbol]);
      stiffness += springs[symbol];
    }
    // All may grow together at no cost: the springs hold only the proportions.
    const growth = pull / stiffness;
    let energy = (-count * Math.log(ink)) / 2;
    let resistance = 0;
    for (let symbol = 0; symbol < count; symbol++) {
      const size = state[STRIDE * symbol + SIZE];
      const strain = size - planned[symbol] - growth;
      const excess = strain - Math.max(-MOST_STRAIN, Math.min(MOST_STRAIN, strain));
      const shortfall = clamp(size, least[symbol], most[symbol]) - size;
      const inkShare = (count * inkAreas[symbol] * radii[symbol] ** 2) / ink;
      const force = springs[symbol] * strain + STOP_SPRING * excess - RADIUS_SPRING * shortfall;
      energy += springs[symbol] * strain ** 2 + STOP_SPRING * excess ** 2 + RADIUS_SPRING * shortfall ** 2;
      gradient[STRIDE * symbol + SIZE] += pressure * (2 * force - inkShare);
      resistance += STOP_SPRING * excess;
    }
    for (let symbol = 0; symbol < count; symbol++) {
      gradient[STRIDE * symbol + SIZE] -= (2 * pressure * resistance * springs[symbol]) / stiffness;
    }
    return pressure * energy;
  }
}
