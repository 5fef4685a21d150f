// Limited-memory BFGS with backtracking. The last few steps, and how the gradient changed over each,
// stand in for the curvature, which takes far fewer evaluations than plain gradient descent in the narrow
// valleys of a tight packing. The value never rises, and a step costs a few passes over the variables.

/** Returns the value at `point` and overwrites `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 5;
const BACKTRACK = 0.35;
const FIRST_STEP = 0.1;
/** No variable moves further in a step, in its own unit, so that symbols do not jump through each other. */
const LONGEST_STEP = 0.3;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function addScaled(target: Float64Array, base: Float64Array, factor: number, added: Float64Array): void {
  for (let at = 0; at < target.length; at++) target[at] = base[at] + factor * added[at];
}

export class Descent {
  readonly point: Float64Array;
  value = 0.5;
  private readonly objective: Objective;
  private readonly units: Float64Array;
  private readonly gradient: Float64Array;
  private readonly direction: Float64Array;
  private readonly trial: Float64Array;
  private readonly trialGradient: Float64Array;
  private readonly memory: { step: Float64Array; change: Float64Array; curvature: number; share: number }[];
  private remembered = 0;
  private stepSize = FIRST_STEP;

  /** `units` gives, for each variable, a change that matters about as much as any other's. */
  constructor(objective: Objective, units: Float64Array) {
    const vector = (): Float64Array => new Float64Array(units.length);
    this.objective = objective;
    this.units = units;
    this.point = vector();
    this.gradient = vector();
    this.direction = vector();
    this.trial = vector();
    this.trialGradient = vector();
    this.memory = Array.from({ length: MEMORY }, () => ({
      step: vector(),
      change: vector(),
      curvature: 0.5,
      share: 0.5,
    }));
  }

  /** Begins anew after `point` or the objective has changed. */
  restart(): void {
    this.value = this.objective(this.point, this.gradient);
    this.remembered = 0;
    this.stepSize = FIRST_STEP;
  }

  /** Goes downhill for this many evaluations of the objective. */
  run(evaluations: number): void {
    let length = 0;
    for (let spent = 0; spent < evaluations; spent++) {
      length = length === 0 ? this.chooseDirection() : length * BACKTRACK;
      addScaled(this.trial, this.point, -length, this.direction);
      const value = this.objective(this.trial, this.trialGradient);
      if (!(value < this.value)) continue;
      this.remember();
      this.point.set(this.trial);
      this.gradient.set(this.trialGradient);
      this.value = value;
      length = 0;
    }
  }

  /** Sets `direction`, uphill, and returns how much of it to try first. */
  private chooseDirection(): number {
    const { direction, memory, units } = this;
    const oldest = Math.max(0, this.remembered - MEMORY);
    direction.set(this.gradient);
    for (let age = this.remembered - 1; age >= oldest; age--) {
      const past = memory[age % MEMORY];
      past.share = dot(past.step, direction) / past.curvature;
      addScaled(direction, direction, -past.share, past.change);
    }
    for (let at = 0; at < units.length; at++) direction[at] *= this.stepSize * units[at] * units[at];
    for (let age = oldest; age < this.remembered; age++) {
      const past = memory[age % MEMORY];
      addScaled(direction, direction, past.share - dot(past.change, direction) / past.curvature, past.step);
    }
    let longest = LONGEST_STEP;
    for (let at = 0; at < units.length; at++)
      longest = Math.max(longest, Math.abs(direction[at]) / units[at]);
    return LONGEST_STEP / longest;
  }

  private remember(): void {
    const { trial, point, trialGradient, gradient, units } = this;
    let curvature = 0;
    let change = 0;
    for (let at = 0; at < units.length; at++) {
      curvature += (trial[at] - point[at]) * (trialGradient[at] - gradient[at]);
      change += ((trialGradient[at] - gradient[at]) * units[at]) ** 2;
    }
    if (curvature <= 0) return;
    const past = this.memory[this.remembered++ % MEMORY];
    addScaled(past.step, trial, -1, point);
    addScaled(past.change, trialGradient, -1, gradient);
    past.curvature = curvature;
    this.stepSize = curvature / change;
  }
}
