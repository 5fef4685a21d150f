import { DigspotError } from '../../shared/errors.ts';
import { createRandom, type Random } from '../../shared/random.ts';
import { invalid, parse } from '../../shared/validate.ts';
import type { Deck } from '../deck/deck.ts';
import { type Body, bounded, LEAST_RADIUS, type Pose, toPlaced } from './body/body.ts';
import { tessellate } from './cells/tessellate.ts';
import {
  ANY_TURN,
  hasCells,
  type LayoutMethod,
  type LayoutOptions,
  type LloydStep,
  type PlacedSymbol,
  type SizeWish,
} from './layout.ts';
import { type CardShape, cardArea, cardBox, grownCard } from './outline.ts';
import { pack } from './packed/pack.ts';
import { polygonArea } from './polygon.ts';
import { scatter } from './scatter.ts';
import { type LayoutSettings, layoutOptionsSchema } from './schemas.ts';
import { keptSharp } from './sharp-sizes.ts';
import { planSizes } from './size-plan.ts';
import type { CardTask } from './task.ts';

/** Lays out a deck's cards one at a time, in any order. Each `attempt` at a card gives another layout. */
export interface DeckLayout {
  layOut(card: number, attempt: number): PlacedSymbol[];
  /** The steps that lead to that layout; none for a method without cells. */
  steps(card: number, attempt: number): Iterable<LloydStep>;
}

interface Solution {
  readonly task: CardTask;
  readonly poses: readonly Pose[];
  readonly seeds: readonly number[];
}

/** A card that finds no room is tried again with sizes ever more alike, which need less of it. */
const TRIES: Record<LayoutMethod, number> = { packed: 3, random: 2, power: 40, voronoi: 40 };
/** Decks with more symbols to place than this search each card less, so that time grows slowly. */
const FULL_EFFORT_SYMBOLS = 57 * 8;
/** Cards leaner than this would look the emptiest, so they are searched longer. */
const LEAN = 0.06;
const LEAN_EFFORT = 15;

/** The `padded` bodies and the `wishes` are by symbol. */
export function createDeckLayout(
  deck: Deck,
  padded: readonly Body[],
  options: LayoutOptions,
  wishes: readonly SizeWish[] = [],
): DeckLayout {
  const settings = checkOptions(options);
  const { method, seed, gap, iterations } = settings;
  const inner = grownCard(settings, -settings.margin);
  const allBodies = padded.slice(0, deck.symbols).map((body) => bounded(body, settings));
  if (allBodies.some(({ leastRadius, mostRadius }) => leastRadius > mostRadius)) throw tooSmall(settings);
  const maxTurn = ((settings.maxTurn ?? ANY_TURN) / ANY_TURN) * Math.PI;
  const solidity = allBodies.map(({ inkArea, hull }) => inkArea / polygonArea(hull));
  const plans = planSizes(
    deck.cards,
    solidity,
    (symbol) => wishes.at(symbol)?.isStandIn ?? false,
    createRandom(seed),
  );
  const deckEffort = Math.min(1, Math.sqrt(FULL_EFFORT_SYMBOLS / deck.cards.flat().length));

  const bodiesOn = (card: number): Body[] => deck.cards[card].map((symbol) => allBodies[symbol]);

  function search(method: LayoutMethod, card: number, attempt: number): Solution | undefined {
    const bodies = bodiesOn(card);
    if (!mightFit(bodies, inner, gap)) return undefined;
    const { sizes, leanness } = plans[card];
    const effort = deckEffort * (1 + LEAN_EFFORT * Math.max(0, leanness - LEAN));
    for (let tried = 0; tried < TRIES[method]; tried++) {
      const variation = settings.variation * (1 - tried / (TRIES[method] - 1));
      const task = keptSharp({ bodies, sizes, inner, gap, variation, iterations, maxTurn, effort }, wishes);
      const seeds = [seed, card, attempt, tried];
      const poses = findPoses(method, task, createRandom(...seeds));
      if (poses?.every(({ radius }, at) => radius >= bodies[at].leastRadius)) return { task, poses, seeds };
    }
    return undefined;
  }

  function solveCard(card: number, attempt: number): Solution {
    // Cells keep any gap by construction, so they stand in where a very wide one defeats the packer.
    const solution =
      search(method, card, attempt) ?? (method === 'packed' && search('voronoi', card, attempt));
    if (!solution) throw noRoom(bodiesOn(card), settings);
    return solution;
  }

  return {
    layOut(card, attempt) {
      const { task, poses } = solveCard(card, attempt);
      return placeAll(task, poses);
    },
    *steps(card, attempt) {
      if (!hasCells(method)) return;
      const { task, seeds } = solveCard(card, attempt);
      const { diagrams, fill } = tessellate(method, task, createRandom(...seeds));
      for (const cells of diagrams) yield { cells, placed: placeAll(task, fill(cells)) };
    },
  };
}

/** Refuses at once what no search could find: each symbol needs its least ink, and half a gap all round it. */
function mightFit(bodies: readonly Body[], inner: CardShape, gap: number): boolean {
  const { width, height } = cardBox(inner);
  const reaches = bodies.map(
    ({ inkArea, leastRadius }) => leastRadius * Math.sqrt(inkArea / Math.PI) + gap / 2,
  );
  const needed = reaches.reduce((sum, reach) => sum + Math.PI * reach ** 2, 0);
  return Math.max(width, height) >= LEAST_RADIUS && needed / cardArea(grownCard(inner, gap / 2)) <= 1;
}

function findPoses(method: LayoutMethod, task: CardTask, random: Random): Pose[] | undefined {
  if (method === 'packed') return pack(task, random);
  if (method === 'random') return scatter(task, random);
  const { diagrams, fill } = tessellate(method, task, random);
  return fill(diagrams[task.iterations]);
}

function placeAll({ bodies }: CardTask, poses: readonly Pose[]): PlacedSymbol[] {
  return poses.map((pose, at) => toPlaced(bodies[at], pose));
}

function checkOptions(options: LayoutOptions): LayoutSettings {
  const code = 'invalid-layout';
  const settings = parse(layoutOptionsSchema, options, { code, name: 'options' });
  const { margin, minSize = 0, maxSize = minSize } = settings;
  if (minSize > maxSize)
    throw invalid(code, 'options.minSize', `must be maxSize (${maxSize}) or less, not ${minSize}`);
  const { width, height } = cardBox(grownCard(settings, -margin));
  if (Math.min(width, height) <= 0) {
    throw new DigspotError('margin-too-wide', `options.margin: ${margin} mm leaves no room on the card`, {
      margin,
    });
  }
  return settings;
}

function tooSmall({ maxSize = 0 }: LayoutSettings): DigspotError {
  const message = `options.maxSize: ${maxSize} mm is too small for a symbol to be read`;
  return new DigspotError('max-size-too-small', message, { maxSize });
}

function noRoom(bodies: readonly Body[], { gap, margin, minSize }: LayoutSettings): DigspotError {
  const symbols = bodies.length;
  if (minSize) {
    const message = `options.minSize: ${symbols} symbols of ${minSize} mm do not fit with a gap of ${gap} mm and a margin of ${margin} mm`;
    return new DigspotError('min-size-too-large', message, { symbols, minSize });
  }
  const hasWords = bodies.some((body) => body.leastRadius > LEAST_RADIUS);
  const message =
    `options: ${symbols} symbols do not fit${hasWords ? ' at their minScale' : ''} with a gap of ${gap} mm ` +
    `and a margin of ${margin} mm; make those smaller or the card's width larger`;
  return new DigspotError(hasWords ? 'no-room-for-words' : 'no-room', message, { symbols, gap, margin });
}
