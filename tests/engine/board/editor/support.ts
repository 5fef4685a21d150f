import { createRandom, randomBelow, shuffled } from '../../../../engine/shared/random.ts';
import { rectangle } from '../odds/positions.ts';

const PLAIN = { rotate: true, mirror: false, wanted: true };

/** What the samples in tests/fixtures/formats hold. It uses every field of version 1. */
// biome-ignore format: one list of tiles a line
export const SAMPLE = {
  name: '浜辺 Beach 🏖',
  look: 'pointy',
  cells: [[0, 1], [0, 2], [0, 3], [1, 0], [1, 1], [1, 3], [2, 0], [2, 1], [2, 2]],
  rounds: [
    [
      { ...PLAIN, name: 'Shell', shape: [[0, 0], [0, 1]], count: 2 },
      { shape: [[0, 0], [0, 1], [1, 0]], count: 1, rotate: false, mirror: true, wanted: false },
    ],
    [{ ...PLAIN, shape: [[0, 0]], count: 3 }],
  ],
  mayTouch: true,
  reveal: 'hit',
  durability: { hits: { fragile: 1, normal: 2, hard: 3, superHard: 9 }, chains: false },
  words: 'open',
  signals: 3,
  skillSlots: 2,
  date: '2026-12',
};

export const SAMPLE_2 = { ...SAMPLE, callsSunk: true, limit: 24 };

export const SAMPLE_3 = {
  ...SAMPLE_2,
  look: 'square',
  cells: rectangle(4, 3),
  rounds: SAMPLE.rounds.slice(1),
  lettersOnRows: true,
};

/** A playable design, untidy and with holes. */
export function randomDesign(seed) {
  const random = createRandom(seed);
  const below = (bound) => randomBelow(random, bound);
  const pick = (items) => items[below(items.length)];
  const flag = () => random() < 0.5;
  const maybe = (value) => (flag() ? value : undefined);
  const list = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const name = () => list(12, () => pick([...'aZ 9"\\[],<宝물é🙂'])).join('');
  const scattered = (side, amount) =>
    shuffled(rectangle(side, side), random)
      .slice(0, amount)
      .map(([a, b]) => [a - 3, b + 7]);
  const kind = (_, index) => ({
    name: maybe(name()),
    shape: scattered(5, 1 + below(5)),
    count: index === 0 ? 1 : below(3),
    rotate: flag(),
    mirror: flag(),
    wanted: index === 0 || flag(),
  });
  const hits = () => 1 + below(9);
  return {
    name: name(),
    look: pick(['square', 'flat', 'pointy']),
    cells: scattered(7 + below(14), 40 + below(360)),
    rounds: list(3, () => list(4, kind)),
    mayTouch: flag(),
    reveal: pick(['placement', 'hit']),
    durability: {
      hits: { fragile: maybe(hits()), normal: hits(), hard: maybe(hits()), superHard: maybe(hits()) },
      chains: flag(),
    },
    words: pick(['dig', 'open', 'shoot', 'sploosh']),
    lettersOnRows: maybe(flag()),
    signals: maybe(1 + below(40)),
    skillSlots: maybe(1 + below(4)),
    callsSunk: maybe(flag()),
    limit: maybe(1 + below(9999)),
    date: maybe(pick(['2026-01', '2031-12'])),
  };
}

/** The error that `work` throws, or undefined. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}
