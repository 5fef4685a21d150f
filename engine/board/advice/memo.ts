/** Two independent 32-bit hashes of a state. */
export interface Fingerprint {
  key: number;
  check: number;
}

/** Values by fingerprint, in a fixed amount of memory: a new value drops the one that had its slot. */
export class Memo {
  readonly #prints: Int32Array;
  readonly #values: Float64Array;
  readonly #shift: number;

  constructor(slots: number) {
    this.#shift = Math.clz32(slots);
    this.#values = new Float64Array(2 ** (32 - this.#shift));
    this.#prints = new Int32Array(2 * this.#values.length);
  }

  get({ key, check }: Fingerprint): number | undefined {
    const slot = key >>> this.#shift;
    const isKnown = this.#prints[2 * slot] === key && this.#prints[2 * slot + 1] === check;
    return isKnown ? this.#values[slot] : undefined;
  }

  set({ key, check }: Fingerprint, value: number): void {
    const slot = key >>> this.#shift;
    this.#prints[2 * slot] = key;
    this.#prints[2 * slot + 1] = check;
    this.#values[slot] = value;
  }
}
