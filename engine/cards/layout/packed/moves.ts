// The jolts that shake a packing out of its local optimum. Each changes one or two symbols, makes them
// a little smaller than planned so that they can slip in, and leaves the rest to the descent.
import { type Random, randomBelow } from '../../../shared/random.ts';
import { grownCard } from '../outline.ts';
import { randomPoint, randomTurn, turnsFrom } from '../task.ts';
import { SIZE, STRIDE, TURN } from './overlap.ts';
import type { Packing } from './packing.ts';

const SWAP_CHANCE = 0.6;
const MOVE_CHANCE = 0.1;
const TURNS_TRIED = 8;
const PLACES_TRIED = 20;
/** Radians. The descent finds smaller turns by itself. */
const LEAST_TURN = 0.6;
/** Taken off the logarithm of a radius. */
const SHRINK = { start: 0.7, move: 0.4, turn: 0.1 };
/** In the packing's units: how far a moved symbol keeps from the edge, and from where it was. */
const KEEP_OFF = { edge: 0.4, place: 0.7 };

/** Scatters all symbols anew, small enough to pass each other as they grow. */
export function startAfresh({ state, room, planned, maxTurn }: Packing, random: Random): void {
  planned.forEach((size, symbol) => {
    state.set(
      [...randomPoint(room, random), randomTurn(maxTurn, random), size - SHRINK.start],
      STRIDE * symbol,
    );
  });
}

export function jolt(packing: Packing, random: Random): void {
  const { count, planned, maxTurn } = packing;
  const symbol = randomBelow(random, count);
  const roll = count > 1 ? random() : 1;
  const another = (): number => (symbol + 1 + randomBelow(random, count - 1)) % count;
  const unlike = (other: number): number => Math.abs(planned[other] - planned[symbol]);
  if (roll < SWAP_CHANCE) {
    const [a, b] = [another(), another()];
    swap(packing, symbol, unlike(a) < unlike(b) ? a : b, random);
  } else if (roll < SWAP_CHANCE + MOVE_CHANCE || (maxTurn < LEAST_TURN && count > 1)) {
    const other = another();
    moveToFreePlace(packing, planned[other] < planned[symbol] ? other : symbol, random);
  } else {
    packing.state[STRIDE * symbol + SIZE] -= SHRINK.turn;
    const turn = STRIDE * symbol + TURN;
    if (maxTurn < Math.PI) packing.state[turn] = randomTurn(maxTurn, random);
    else packing.state[turn] += LEAST_TURN + 2 * (Math.PI - LEAST_TURN) * random();
  }
}

function swap(packing: Packing, a: number, b: number, random: Random): void {
  const { state, planned } = packing;
  const placeOfA = state.slice(STRIDE * a, STRIDE * a + TURN);
  state.copyWithin(STRIDE * a, STRIDE * b, STRIDE * b + TURN);
  state.set(placeOfA, STRIDE * b);
  for (const symbol of [a, b]) state[STRIDE * symbol + SIZE] = planned[symbol] - SHRINK.turn;
  for (const symbol of [a, b]) turnToFit(packing, symbol, random);
}

function moveToFreePlace(packing: Packing, symbol: number, random: Random): void {
  const { state, room, planned } = packing;
  const [x, y] = state.subarray(STRIDE * symbol);
  const inland = grownCard(room, -Math.min(KEEP_OFF.edge, room.width / 4, room.height / 4));
  const places = Array.from({ length: PLACES_TRIED }, () => randomPoint(inland, random)).filter(
    (place) => Math.hypot(place[0] - x, place[1] - y) > KEEP_OFF.place,
  );
  state[STRIDE * symbol + SIZE] = planned[symbol] - SHRINK.move;
  takeFreest(packing, symbol, places, (place) => state.set(place, STRIDE * symbol));
  turnToFit(packing, symbol, random);
}

function turnToFit(packing: Packing, symbol: number, random: Random): void {
  const turns = turnsFrom(randomTurn(packing.maxTurn, random), TURNS_TRIED, packing.maxTurn);
  takeFreest(packing, symbol, turns, (turn) => {
    packing.state[STRIDE * symbol + TURN] = turn;
  });
}

/** Applies the choice under which the symbol overlaps least. */
function takeFreest<Choice>(
  packing: Packing,
  symbol: number,
  choices: Choice[],
  apply: (choice: Choice) => void,
): void {
  if (choices.length === 0) return;
  const overlaps = choices.map((choice) => {
    apply(choice);
    return packing.overlapOf(symbol);
  });
  apply(choices[overlaps.indexOf(Math.min(...overlaps))]);
}
