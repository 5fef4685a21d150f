// Whole games go through the reducer as a player would enter them. The reference keeps the layouts that would
// have given the same answers, shot by shot, and knows nothing of finds.
import { expect, test } from 'vitest';
import { advise } from '../../../../engine/board/advice/advise.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { correct, play } from '../../../../engine/board/game/game-log.ts';
import { gestureOn, leavePlacing, sunkByPick } from '../../../../engine/board/game/input.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { createRandom, randomBelow, shuffled } from '../../../../engine/shared/random.ts';
import { backtrack, shares } from '../odds/backtracking.ts';
import { rectangle } from '../odds/positions.ts';
import { logAfter, preset, stateOf } from './support.ts';

const sploosh = preset('splooshKaboom');
const tileAt = (name) => (Number(name[1]) - 1) * 8 + 'ABCDEFGH'.indexOf(name[0]);

/** Enters an answer, and "Can't tell" if it asks which hits the sunk ship was. */
function enter(log, answer, tile) {
  const { step, draft } = gestureOn(stateOf(log), answer, tile);
  return draft ? play(play(log, step), leavePlacing(draft).step) : play(log, step);
}

const entered = (shots) =>
  shots.reduce((log, [answer, name]) => enter(log, answer, tileAt(name)), logAfter([], sploosh));

function answerOf(layout, fired, tile) {
  const ship = layout.find(({ tiles }) => tiles.includes(tile));
  if (!ship) return 'dig';
  return ship.tiles.every((each) => each === tile || fired.includes(each)) ? 'sunk' : 'treasure';
}

/** The shots that best play takes over all the layouts together, if `tile` is next. */
function shotsAfter(layouts, fired, tile, memo) {
  const groups = ['dig', 'treasure', 'sunk']
    .map((answer) => layouts.filter((layout) => answerOf(layout, fired, tile) === answer))
    .filter(({ length }) => length > 0);
  return groups.reduce((sum, group) => sum + leastShots(group, [...fired, tile], memo), layouts.length);
}

function leastShots(layouts, fired, memo) {
  const open = new Set(layouts.flat().flatMap(({ tiles }) => tiles.filter((tile) => !fired.includes(tile))));
  if (layouts.length === 1 || open.size === 0) return open.size;
  const key = JSON.stringify([[...open].sort(), layouts]);
  if (!memo.has(key))
    memo.set(key, Math.min(...[...open].map((tile) => shotsAfter(layouts, fired, tile, memo))));
  return memo.get(key);
}

const REPORTED = [
  ['treasure', 'B4'],
  ['treasure', 'C4'],
  ['sunk', 'D4'],
  ['treasure', 'E4'],
];

const UNMARKED = REPORTED.map(([, name]) => ['treasure', name]);

/** Marks the sinking on a tile, and gives the log with the answer "this one sank it", if that is offered. */
function markedLate(log, name) {
  const { step, draft } = gestureOn(stateOf(log), 'sunk', tileAt(name));
  const answer = sunkByPick(stateOf(play(log, step)), draft);
  return answer && play(play(log, step), answer.step);
}

test('which hit sank a squid is asked only where a later hit could be part of it', () => {
  const isAsked = (name) => markedLate(entered(UNMARKED), name) !== undefined;
  expect(['D4', 'E4'].map(isAsked)).toEqual([true, false]);
});

test.each([
  ['when it is marked only after that hit', markedLate(entered(UNMARKED), 'D4')],
  ['as it was entered', entered(REPORTED)],
  ['when the sinking is marked again', entered([...REPORTED, ['sunk', 'D4']])],
  [
    'after a stray shot is taken back',
    correct(entered([['dig', 'H8'], ...REPORTED]), { tile: 63, is: 'normal' }),
  ],
])('a hit after a sinking is no part of the sunk squid, %s', (_, log) => {
  const { layouts, probability } = solve(positionOf(stateOf(log)));
  expect([layouts, ...['E3', 'E5'].map((name) => probability[tileAt(name)].toFixed(2))]).toEqual([
    647,
    '0.55',
    '0.55',
  ]);
});

test('through whole games, odds and advice are those of the layouts that fit each answer in its turn', () => {
  const treasures = [2, 3, 4].map((length) => ({ shape: rectangle(length, 1), count: 1 }));
  const game = { ...sploosh, cells: rectangle(5, 3), treasures };
  const all = backtrack(game);
  const random = createRandom(18);
  const checked = { orderMatters: 0, advice: 0 };
  for (let round = 0; round < 50; round++) {
    const truth = all[randomBelow(random, all.length)];
    let [log, layouts, fired] = [logAfter([], game), all, []];
    // Ships are sunk one after another, as in play, since only then can a later hit lie beside a sunk one.
    const shots = shuffled(truth, random).flatMap(({ tiles }) =>
      shuffled([...tiles, randomBelow(random, 15)], random),
    );
    for (const tile of new Set(shots)) {
      const answer = answerOf(truth, fired, tile);
      layouts = layouts.filter((layout) => answerOf(layout, fired, tile) === answer);
      [log, fired] = [enter(log, answer, tile), [...fired, tile]];
      const position = positionOf(stateOf(log));
      const odds = solve(position);
      expect(odds.layouts).toBe(layouts.length);
      expect(odds.probability).toEqual(shares(game, layouts).map((share) => expect.closeTo(share, 9)));
      const unordered = { ...position, finds: position.finds.map(({ within, ...find }) => find) };
      if (solve(unordered).layouts > layouts.length) checked.orderMatters++;

      if (layouts.length > 12 || layouts.length === 1) continue;
      const memo = new Map();
      const least = leastShots(layouts, fired, memo);
      const { cell, expectedShovels, optimal } = advise(position);
      expect(expectedShovels).toBeCloseTo(least / layouts.length, 9);
      if (least === 0) continue;
      expect([shotsAfter(layouts, fired, cell, memo), optimal]).toEqual([least, true]);
      checked.advice++;
    }
  }
  expect(checked.orderMatters).toBeGreaterThan(5);
  expect(checked.advice).toBeGreaterThan(50);
});

test('a sinking that is marked ahead of its own hits takes them in', () => {
  const oddsAfter = (shots) => solve(positionOf(stateOf(entered(shots))));
  const late = oddsAfter([
    ['sunk', 'D4'],
    ['treasure', 'C4'],
  ]);
  expect(late.layouts).toBeGreaterThan(0);
  expect(late).toEqual(
    oddsAfter([
      ['treasure', 'C4'],
      ['sunk', 'D4'],
    ]),
  );
});
