// The test game is played in Node, and watched by the real models and the real reader.

import { signal } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { PRESETS } from '../../../assets/games/presets.ts';
import { createFloorModel } from '../../../components/board/play/model/floor-model.ts';
import { ReadingModel } from '../../../components/board/reading/reading-model.ts';
import { Recogniser } from '../../../components/board/reading/recogniser.ts';
import { isFinished } from '../../../engine/board/game/finds.ts';
import { floorsStore } from '../../../engine/board/game/floors.ts';
import { treasuresOfSignals } from '../../../engine/board/game/game.ts';
import { historyOf } from '../../../engine/board/game/history.ts';
import { treasureOn } from '../../../engine/board/game/placing.ts';
import { toScreen } from '../../../engine/board/reading/alignment.ts';
import { artStore } from '../../../engine/board/reading/art-store.ts';
import { labelOn } from '../../../engine/board/reading/marks.ts';
import { centresOf } from '../../../engine/board/reading/tiling.ts';
import { createRandom, shuffled } from '../../../engine/shared/random.ts';
import { jobs } from '../../../services/board/jobs/reading.ts';
import { grade, hit } from '../../engine/board/game/support.ts';
import { DEMO_FLOORS } from '../../fixtures/stella.ts';
import { trueAlignment } from '../../game/paint.ts';
import { shot } from '../../game/snapshot.ts';
import { TestGame } from '../../support/test-game.ts';
import { storeOf } from './store-of.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
const pause = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);
const sorted = (tiles) => tiles.toSorted((one, other) => one - other);

/** `clicks`: Digspot is told of the player's clicks, as in the overlay. */
function open({ look = 'stella', isLive = true, clicks = false } = {}) {
  const game = new TestGame({ look });
  const preset = PRESETS.find(({ id }) => id === (look === 'archive' ? 'blueArchive' : 'stellaSora'));
  const floor = createFloorModel(storeOf(floorsStore(preset)));
  const alignment = trueAlignment(game.tiling);
  const stream = { state: 'running' };
  let drawn = {};
  const picture = {
    find: async () => (game.scene().notice || game.settings.menu ? [] : [alignment]),
    async cut() {
      const scene = JSON.stringify(game.scene());
      if (scene !== drawn.scene) drawn = { scene, frame: shot(game.scene()).frame };
      return drawn.frame;
    },
    next: isLive ? () => new Promise((resume) => setTimeout(() => resume(stream.state), 250)) : undefined,
  };
  const placed = signal();
  const art = storeOf(artStore);
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const board = { floor, nextFloor: () => floor.send('next') };
  const model = new ReadingModel(board, placed, new Recogniser(floor, { ...jobs, art }), {
    closed: closing.signal,
  });

  const player = {
    ...{ game, floor, model, art, stream, closing },
    inputs: 0,
    falseOffers: 0,
    answers: [],
    state: () => floor.state.value,
    status: () => model.status.value.report?.status,
    steps: () => floor.log.value.floor.steps,
    /** A covered tile that takes one hit, touches no fragile one, and has treasure or not. */
    plain(hasTreasure = false, skip = 0) {
      const { faces, treasures } = game.state();
      const isAlone = (tile) => player.state().neighbours[tile].every((other) => faces[other] !== 'fragile');
      const size = (tile) => treasures.find((tiles) => tiles.includes(tile))?.length ?? 0;
      return [...faces.keys()].filter(
        (tile) => faces[tile] === 1 && isAlone(tile) && (hasTreasure ? size(tile) > 1 : size(tile) === 0),
      )[skip];
    },
    show() {
      placed.value = { picture, isConfirmed: true, alignment: () => alignment, move() {} };
      return pause();
    },
    pointAt(tile) {
      const whole = { x: 0, y: 0, width: 1, height: 1 };
      game.settings.pointer = toScreen(alignment, whole, centresOf(game.tiling)[tile]);
    },
    async enter(number, seed = number, skills = []) {
      game.enter(number, seed, skills);
      await (isLive && placed.value ? pause() : player.show());
      await player.answer();
      if (!preset.signals) return;
      const signals = [...DEMO_FLOORS[number].signals].map((digit) => digit - 1);
      floor.play([{ type: 'treasures', treasures: treasuresOfSignals(preset.treasures, signals) }]);
      player.inputs += signals.length;
    },
    press(tile) {
      if (clicks) model.click(tile);
      game.hit(tile);
    },
    async hit(tile) {
      player.press(tile);
      await pause();
      if (!isLive) await player.show();
      await player.answer();
    },
    /** Tells the truth about whatever Digspot asks. */
    async answer() {
      for (let round = 0; round < 12; round++) {
        const [{ question }, [offered]] = [model.status.value, player.state().offered];
        const { faces, treasures } = game.state();
        if (question) {
          const label = faces[question.tiles[0]];
          player.answers.push(label);
          model.reply({ type: 'label', label, isForAll: label === question.plain });
          await pause(250);
        } else if (offered !== undefined) {
          const cells = treasures.find((tiles) => tiles.includes(offered));
          if (!cells) player.falseOffers++;
          floor.play([
            cells ? { type: 'find', ...treasureOn(player.state(), sorted(cells)) } : grade(offered, 'dug'),
          ]);
        } else return;
        player.inputs++;
      }
    },
    expectInStep() {
      const { faces } = game.state();
      expect(faces.map((_, tile) => labelOn(player.state(), tile))).toEqual(faces);
    },
    /** Digs out what has shown itself, and otherwise hits at random, with the pointer left on the tile. */
    async playOut(seed) {
      const order = shuffled([...game.tiling.cells.keys()], createRandom(seed));
      let hits = 0;
      for (; !game.state().finished; hits++) {
        const { faces, treasures } = game.state();
        const shown = treasures.filter((tiles) => tiles.some((tile) => faces[tile] === 'treasure')).flat();
        const tile = [...shown, ...order].find((each) => !['empty', 'treasure'].includes(faces[each]));
        player.pointAt(tile);
        await player.hit(tile);
        player.expectInStep();
        const isDugOut = (tiles) =>
          tiles.includes(tile) && tiles.every((each) => game.state().faces[each] === 'treasure');
        if (treasures.some(isDugOut)) await pause(1500);
      }
      await pause(3000);
      return hits;
    },
  };
  return player;
}

/** Digspot has learned every grade and the ground, and the game is on a fresh floor. */
async function taught(options?) {
  const player = open(options);
  await player.enter(9);
  for (let hole = 0; hole < 2; hole++) await player.hit(player.plain());
  await player.enter(10);
  player.expectInStep();
  return player;
}

const FLOORS = [
  [9, ['firstSplash', 'emptiesFragile']],
  [6, ['enterFragile', 'firstDouble']],
  [11, ['emptySplash', 'treasureFragile']],
];

describe('whole floors', () => {
  test.each([true, false])(
    'with skills take at most 7 inputs after the first (clicks seen: %s)',
    async (clicks) => {
      const player = open({ clicks });
      for (const [index, [number, skills]] of FLOORS.entries()) {
        Object.assign(player, { inputs: 0, falseOffers: 0 });
        await player.enter(number, number, skills);
        player.expectInStep();
        const hits = await player.playOut(number);
        expect(player.state()).toMatchObject({ number: index + 1, count: clicks ? 'counted' : 'inferred' });
        expect(isFinished(player.state())).toBe(true);
        expect(Math.abs(player.state().spent - hits)).toBeLessThanOrEqual(clicks ? 0 : 1);
        if (index > 0) expect(player.inputs).toBeLessThanOrEqual(7);
        // While few holes have been seen, one on other scenery may be offered as treasure.
        expect(player.falseOffers).toBeLessThanOrEqual(index > 0 ? 0 : 1);
      }
      expect(player.answers).toEqual([...new Set(player.answers)]);
      expect(player.answers).not.toContain(1);
      expect(player.art.state.value).toHaveLength(1);
    },
  );

  test('of Blue Archive take an input a treasure, and at most one for each kind of tile', async () => {
    const player = open({ look: 'archive' });
    await player.enter(0, 3);
    const hits = await player.playOut(3);
    expect(player.state().spent).toBe(hits);
    // Until ground has shown, nothing tells it from an item's own art.
    const kinds = player.answers.filter((label) => label !== 'treasure');
    expect(kinds).toEqual([...new Set(kinds)]);
    expect(player.inputs).toBeLessThanOrEqual(
      player.game.state().treasures.length + player.answers.length + 1,
    );
  });
});

describe('a click', () => {
  test.each([
    ['the game ignores', { ignores: true }],
    ['lands on a menu', { menu: true }],
  ])('that %s digs nothing and spends nothing', async (_, settings) => {
    const player = await taught({ clicks: true });
    Object.assign(player.game.settings, settings);
    await pause();
    await player.hit(player.plain());
    Object.assign(player.game.settings, { ignores: false, menu: false });
    await pause();
    player.expectInStep();
    expect(player.state().spent).toBe(0);
    await player.hit(player.plain());
    expect(player.state()).toMatchObject({ spent: 1, count: 'counted' });
  });

  test('counts in quick play too, which neither splits the art nor loses a grade', async () => {
    const player = await taught({ clicks: true });
    const hard = player.game.state().faces.indexOf(3);
    for (const tile of [hard, hard, player.plain(), player.plain(false, 1)]) {
      player.press(tile);
      await pause(180);
    }
    await pause(1500);
    player.expectInStep();
    expect(player.state()).toMatchObject({ spent: 4, count: 'counted' });
    player.answers = [];
    await player.enter(11);
    player.expectInStep();
    expect([player.answers, player.art.state.value.length]).toEqual([[], 1]);
  });
});

describe('while it watches', () => {
  test('a reading stores only the tiles that changed', async () => {
    const player = await taught();
    const tile = player.plain();
    await player.hit(tile);
    expect(player.steps().at(-1)).toMatchObject([{ tiles: [{ tile, hits: 0 }], struck: [tile] }]);
  });

  test('an undone hit is read again, and a hit that the game never had is taken back', async () => {
    const player = await taught();
    await player.hit(player.plain());
    player.floor.send('undo');
    player.floor.play([hit(player.plain()), hit(player.plain(false, 1))]);
    await pause(2000);
    player.expectInStep();
    expect(player.state()).toMatchObject({ number: 2, spent: 1 });
  });

  test('a pointer that rests on each tile in turn changes nothing and asks nothing', async () => {
    const player = await taught();
    await player.hit(player.plain());
    const steps = player.steps();
    for (const tile of player.game.tiling.cells.keys()) {
      player.pointAt(tile);
      await pause(500);
      expect(player.model.status.value.question).toBeUndefined();
    }
    expect(player.steps()).toEqual(steps);
  });

  test('a treasure that flies off tells how it lay', async () => {
    const player = await taught();
    const cells = player.game.state().treasures.find((tiles) => tiles.length === 3);
    for (const tile of cells) {
      while (player.game.state().faces[tile] !== 'treasure') {
        player.press(tile);
        await pause();
      }
    }
    await pause(3000);
    expect(player.state().finds).toContainEqual(expect.objectContaining({ cells: sorted(cells) }));
  });

  test('what the player sets stays, and changes the art only if they say so', async () => {
    const player = await taught();
    const hard = [...player.game.state().faces.entries()].flatMap(([tile, face]) => (face === 2 ? tile : []));
    const labels = () => hard.map((tile) => labelOn(player.state(), tile));
    player.floor.play([grade(hard[0], 'superHard')]);
    await pause(2000);
    expect(labels()).toEqual(hard.map((_, at) => (at === 0 ? 3 : 2)));
    expect(player.model.status.value.question).toMatchObject({ kind: 'disputed', label: 3 });
    player.model.reply({ type: 'label', label: 3 });
    await pause();
    expect([labels(), player.state().spent]).toEqual([hard.map(() => 3), 0]);
  });

  test('the old floor is not copied into one that the player has begun', async () => {
    const player = await taught();
    await player.hit(player.plain());
    player.floor.send('next');
    await pause(2000);
    expect([player.status(), player.steps()]).toEqual(['oldFloor', []]);
    await player.enter(11);
    player.expectInStep();
    expect(player.state().number).toBe(3);
  });

  test('it names why it cannot see, changes nothing then, and leaves no timer once closed', async () => {
    const player = await taught();
    const steps = player.steps();
    for (const [status, settings] of [
      ['blank', { brightness: 0 }],
      ['dimmed', { brightness: 0.45 }],
      ['covered', { brightness: 1, menu: true }],
      ['read', { menu: false }],
    ]) {
      Object.assign(player.game.settings, settings);
      await pause();
      expect([player.status(), player.steps()]).toEqual([status, steps]);
    }
    player.stream.state = 'frozen';
    await pause();
    expect(player.status()).toBe('frozen');
    player.closing.abort();
    await pause();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('screenshots', () => {
  test('grades that were painted by hand are learned with no question', async () => {
    const player = open({ isLive: false });
    player.game.enter(9);
    const grades = { fragile: 'fragile', 2: 'hard', 3: 'superHard' };
    player.floor.play(
      player.game.state().faces.flatMap((face, tile) => (face === 1 ? [] : grade(tile, grades[face]))),
    );
    await player.show();
    player.floor.send('next');
    await player.enter(11);
    player.expectInStep();
    expect(player.answers).toEqual([]);
  });

  test('the next floor is not merged into the last, though most holes coincide', async () => {
    const player = await taught({ look: 'meadow', isLive: false });
    const holes = [0, 1, 4, 5, 18];
    for (const tile of holes) await player.hit(tile);
    player.game.enter(1, 5);
    for (const tile of holes.slice(2)) player.game.hit(tile);
    await pause();
    await player.show();
    expect(player.state().number).toBe(3);
    expect(holes.map((tile) => player.state().tiles[tile].hits)).toEqual([1, 1, 0, 0, 0]);
  });

  test('their shovels are inferred, or not counted if the first came late', async () => {
    const player = await taught({ look: 'meadow', isLive: false });
    const hits = await player.playOut(1);
    player.game.enter(11);
    for (let hole = 0; hole < 3; hole++) player.game.hit(player.plain());
    await pause();
    await player.show();
    await player.enter(1);
    expect(historyOf(player.floor.log.value).slice(0, 2)).toMatchObject([
      { count: 'uncounted' },
      { count: 'inferred', spent: hits, finished: true },
    ]);
  });
});
