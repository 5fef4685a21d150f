// The rules of a game on screen: a pure step from a game and what a player did. Times are in milliseconds.
import { createRandom, shuffled } from '../../shared/random.ts';
import { type Deal, deal } from './deal.ts';
import type { PlayableDeck } from './playable.ts';

export const PLAY_MODES = ['alone', 'two', 'class'] as const;

export type PlayMode = (typeof PLAY_MODES)[number];

/** A game alone has this many deals. */
export const DEALS_ALONE = 12;
/** Of two players, the first with this many matches wins. */
export const WINNING_SCORE = 10;
const WAIT_MS = 1500;
/** A wrong pick this soon after a deal was meant for the cards before. */
const DEALING_MS = 400;
/** A missed symbol is the match again after so many deals. */
const RETURN_DEALS = 3;
/** After so many wrong picks in a deal, a player alone is shown the match. */
const PICKS_BEFORE_HELP = 3;

export interface GameSetUp {
  readonly mode: PlayMode;
  /** In a class. */
  readonly teams: number;
  readonly seed: number;
  /** What the last game missed. It is asked early. */
  readonly revise: readonly number[];
}

/** A player, or a class's team. */
interface Player {
  readonly score: number;
  readonly waitsUntil: number;
}

export interface PlayState extends Deal {
  readonly mode: PlayMode;
  readonly seed: number;
  readonly startedAt: number;
  readonly endedAt: number | null;
  readonly players: readonly Player[];
  /** The matches of every deal so far, the present one last. */
  readonly asked: readonly (readonly number[])[];
  /** Every match that was found, in order. */
  readonly matched: readonly number[];
  /** In the order in which they were first missed. */
  readonly missed: readonly number[];
  /** Missed meanings, each with the number of the deal that it is due in. */
  readonly returns: readonly { readonly meaning: number; readonly due: number }[];
  readonly dealtAt: number;
  /** Of this deal: the matches found, the wrong picks, and whether its matches are pointed out. */
  readonly found: readonly number[];
  readonly wrongPicks: number;
  readonly isShown: boolean;
}

export type PlayMove =
  | { readonly type: 'pick'; readonly player: number; readonly meaning: number }
  | { readonly type: 'show' }
  /** A class moves on, with a point for `team` if one found it. */
  | { readonly type: 'next'; readonly team?: number }
  | { readonly type: 'end' };

export function startGame(
  deck: PlayableDeck,
  { mode, teams, seed, revise }: GameSetUp,
  now: number,
): PlayState {
  const players = { alone: 1, two: 2, class: teams }[mode];
  const before = {
    mode,
    seed,
    startedAt: now,
    endedAt: null,
    players: Array.from({ length: players }, () => ({ score: 0, waitsUntil: now })),
    asked: [],
    matched: [],
    missed: [],
    returns: revise.map((meaning, at) => ({ meaning, due: 2 * at })),
    cards: [],
    matches: [],
  };
  return dealNext(deck, before, now);
}

export function applyPlayMove(deck: PlayableDeck, game: PlayState, move: PlayMove, now: number): PlayState {
  if (game.endedAt !== null) return game;
  switch (move.type) {
    case 'pick':
      if (now < game.players[move.player].waitsUntil || game.found.includes(move.meaning)) return game;
      return game.matches.includes(move.meaning)
        ? pickRight(deck, game, move.player, move.meaning, now)
        : pickWrong(game, move.player, now);
    case 'show':
      return { ...game, isShown: true };
    case 'next': {
      if (move.team === undefined) return dealNext(deck, withMiss(game), now);
      const matched = [...game.matched, ...unfound(game)];
      return dealNext(deck, { ...withPoint(game, move.team), matched }, now);
    }
    case 'end':
      return { ...game, endedAt: now };
  }
}

/** The players with the highest score. */
export function leadersOf({ players }: PlayState): number[] {
  const highest = Math.max(...players.map(({ score }) => score));
  return [...players.keys()].filter((player) => players[player].score === highest);
}

function pickRight(
  deck: PlayableDeck,
  before: PlayState,
  player: number,
  meaning: number,
  now: number,
): PlayState {
  const marked = { ...before, found: [...before.found, meaning], matched: [...before.matched, meaning] };
  // A class keeps the cards in view, and its teacher says whose point it is.
  if (before.mode === 'class') return marked;
  const game = withPoint(marked, player);
  const isDealDone = unfound(game).length === 0;
  const isOver =
    game.mode === 'two'
      ? game.players[player].score === WINNING_SCORE
      : isDealDone && game.asked.length === DEALS_ALONE;
  if (isOver) return { ...game, endedAt: now };
  return isDealDone ? dealNext(deck, game, now) : game;
}

function pickWrong(game: PlayState, player: number, now: number): PlayState {
  if (now < game.dealtAt + DEALING_MS) return game;
  const wrongPicks = game.wrongPicks + 1;
  const waitsUntil = game.mode === 'class' ? now : now + WAIT_MS;
  return {
    ...withMiss(game),
    wrongPicks,
    isShown: game.isShown || (game.mode === 'alone' && wrongPicks >= PICKS_BEFORE_HELP),
    players: game.players.with(player, { ...game.players[player], waitsUntil }),
  };
}

function unfound({ matches, found }: PlayState): number[] {
  return matches.filter((meaning) => !found.includes(meaning));
}

function withPoint(game: PlayState, player: number): PlayState {
  const { score, waitsUntil } = game.players[player];
  return { ...game, players: game.players.with(player, { score: score + 1, waitsUntil }) };
}

function withMiss(game: PlayState): PlayState {
  const due = game.asked.length - 1 + RETURN_DEALS;
  const fresh = unfound(game).filter((meaning) => !game.returns.some((one) => one.meaning === meaning));
  return {
    ...game,
    missed: [...new Set([...game.missed, ...unfound(game)])],
    returns: [...game.returns, ...fresh.map((meaning) => ({ meaning, due }))],
  };
}

/** Missed meanings come when they are due. Otherwise it is the one that was asked longest ago, or never. */
function dealNext(
  deck: PlayableDeck,
  game: Omit<PlayState, 'dealtAt' | 'found' | 'wrongPicks' | 'isShown'>,
  now: number,
): PlayState {
  const { asked, returns } = game;
  const random = createRandom(game.seed, asked.length);
  const lastAsked = new Map(asked.flatMap((matches, at) => matches.map((meaning) => [meaning, at] as const)));
  const inTurn = shuffled([...new Set(deck.symbols.map(({ meaning }) => meaning))], random).sort(
    (one, other) => (lastAsked.get(one) ?? -1) - (lastAsked.get(other) ?? -1),
  );
  const due = returns.flatMap((one) => (one.due <= asked.length ? one.meaning : []));
  const { cards, matches } = deal(deck, [...due, ...inTurn], game, random);
  return {
    ...game,
    cards,
    matches,
    asked: [...asked, matches],
    returns: returns.filter(({ meaning }) => !matches.includes(meaning)),
    dealtAt: now,
    found: [],
    wrongPicks: 0,
    isShown: false,
  };
}
