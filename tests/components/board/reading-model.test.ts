import { signal } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { STELLA_SORA } from '../../../assets/games/presets.ts';
import { createFloorModel } from '../../../components/board/play/model/floor-model.ts';
import { ReadingModel } from '../../../components/board/reading/reading-model.ts';
import { floorsStore } from '../../../engine/board/game/floors.ts';
import { looksStore } from '../../../engine/board/reading/learned-art.ts';
import { marksOf } from '../../../engine/board/reading/marks.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { jobs } from '../../../services/board/jobs/reading.ts';
import { grade, hit } from '../../engine/board/game/support.ts';
import { demoFloor, sceneOf } from '../../game/scenes.ts';
import { shot } from '../../game/snapshot.ts';
import { storeOf } from './store-of.ts';

const GRADES = { fragile: 'fragile', 2: 'hard', 3: 'superHard' };
const MENU = { x: 0.3, y: 0.3, width: 0.4, height: 0.4 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
const pause = (ms = 2500) => vi.advanceTimersByTimeAsync(ms);

/** A player who has set up one floor by hand and dug in it, with the game now on the next. */
async function secondFloor({ readable = true } = {}) {
  const game = {
    enter(number) {
      Object.assign(game, { seed: number, simulation: demoFloor(number, number) });
      game.show();
    },
    hit(tile) {
      game.simulation.hit(tile);
      game.show();
    },
    show: (extra) => Object.assign(game, shot({ ...sceneOf(game.simulation), seed: game.seed, ...extra })),
  };
  const source = { peek: () => (readable ? game.frame : undefined), grab: vi.fn(async () => game.frame) };
  const floor = createFloorModel(storeOf(floorsStore(STELLA_SORA)));
  const sources = signal(source);
  const closing = new AbortController();
  const services = { ...jobs, looks: storeOf(looksStore), closed: closing.signal };
  const model = new ReadingModel(floor, sources, services);

  game.enter(9);
  for (const [tile, face] of game.faces.entries()) if (face !== 1) floor.play([grade(tile, GRADES[face])]);
  await pause();
  const ground = game.faces.flatMap((face, tile) =>
    face === 1 && !game.treasures.flat().includes(tile) ? tile : [],
  );
  for (const tile of ground.slice(0, 2)) {
    game.hit(tile);
    floor.play([hit(tile)]);
    await pause();
  }
  const shown = () => marksOf(floor.state.value).map(({ face }) => face);
  const painted = () => game.faces.map((face) => (face === 'treasure' ? 'empty' : face));
  const steps = () => floor.table.value.floor.steps.length;
  const moveOn = () => {
    game.enter(11);
    floor.send('next');
  };
  return { game, floor, model, source, sources, closing, shown, painted, steps, moveOn };
}

describe('Read board', () => {
  test('fills in the next floor as one move, marked as read', async () => {
    const { floor, model, shown, painted, steps, moveOn } = await secondFloor();
    moveOn();
    await model.read();
    expect(shown()).toEqual(painted());
    expect(model.report.value).toEqual({ status: 'read', changed: 8 });
    expect(floor.state.value.tiles.every(({ origin }) => origin === 'read')).toBe(true);
    await model.read();
    expect([model.report.value.changed, steps()]).toEqual([0, 1]);
    floor.send('undo');
    expect(shown()).toEqual(Array(21).fill(1));
  });

  test('neither counts a recorded hit twice nor takes it back', async () => {
    const { game, floor, model, shown, moveOn } = await secondFloor();
    moveOn();
    await model.read();
    floor.play([hit(6)]);
    await model.read();
    expect([game.faces[6], shown()[6]]).toEqual([3, 2]);
    game.hit(6);
    await model.read();
    expect([shown()[6], floor.state.value.spent]).toEqual([2, 1]);
  });

  test('offers a treasure, and stops once the player has said that the tile is empty', async () => {
    const { game, floor, model, moveOn } = await secondFloor();
    moveOn();
    const tile = game.treasures.flat().find((each) => game.faces[each] === 1);
    game.hit(tile);
    await model.read();
    expect(floor.state.value).toMatchObject({ offered: expect.arrayContaining([tile]), finds: [] });
    floor.play([grade(tile, 'dug')]);
    await model.read();
    expect(floor.state.value.offered).not.toContain(tile);
  });

  test.each([
    ['blank', { brightness: 0 }],
    ['covered', { menu: MENU }],
    ['unfamiliar', { look: 'cavern' }],
  ])('changes nothing when the picture is %s', async (status, picture) => {
    const { game, model, steps, moveOn } = await secondFloor();
    moveOn();
    game.show(picture);
    await model.read();
    expect([model.report.value, steps()]).toEqual([{ status }, 0]);
  });

  test('notices that the game has moved on, and reads that as the next floor when asked', async () => {
    const { game, floor, model, shown, painted } = await secondFloor();
    const before = shown();
    game.enter(11);
    await model.read();
    expect([model.report.value.status, shown()]).toEqual(['otherFloor', before]);
    await model.readNextFloor();
    expect([floor.state.value.number, shown()]).toEqual([2, painted()]);
  });

  test('drops a reading whose floor is gone, and names a failure', async () => {
    const { floor, model, source, steps } = await secondFloor();
    const reading = model.read();
    floor.send('next');
    await reading;
    expect([steps(), model.report.value, model.isReading.value]).toEqual([0, undefined, false]);
    source.grab.mockRejectedValue(new DigspotError('capture-refused', ''));
    await model.read();
    expect(model.report.value.fault.code).toBe('capture-refused');
  });

  test('drops a reading whose picture is gone', async () => {
    const { model, sources, steps, moveOn } = await secondFloor();
    moveOn();
    const reading = model.read();
    sources.value = undefined;
    await reading;
    expect([steps(), model.isReading.value]).toEqual([0, false]);
  });

  test('learns from a single capture where the picture cannot be read directly', async () => {
    const { model, source, shown, painted, moveOn } = await secondFloor({ readable: false });
    expect(source.grab).toHaveBeenCalledOnce();
    moveOn();
    await model.read();
    expect(shown()).toEqual(painted());
  });
});

describe('Watch', () => {
  async function watching(options?) {
    const player = await secondFloor(options);
    player.moveOn();
    player.model.isWatching.value = true;
    await pause();
    return player;
  }

  test('waits for an animation to end, and takes in a fragile chain as one move', async () => {
    const { game, shown, painted, steps } = await watching();
    game.hit(10);
    game.hit(10);
    for (const progress of [0.1, 0.3, 0.5, 0.7]) {
      game.show({ bursts: Object.assign([], { 10: progress, 13: progress }) });
      await pause(150);
    }
    expect(steps()).toBe(1);
    game.show();
    await pause();
    expect([steps(), shown()[13], shown()]).toEqual([2, 'empty', painted()]);
  });

  test('reads around a tile that never stops sparkling, and flags it', async () => {
    const { game, floor, shown } = await watching();
    game.hit(0);
    for (let frame = 0; frame < 16; frame++) {
      game.show({ bursts: Object.assign([], { 20: frame % 2 ? 0.05 : 0.15 }) });
      await pause(150);
    }
    expect([shown()[0], floor.state.value.unsure]).toEqual(['empty', [20]]);
  });

  test('leaves an undone reading undone, and goes on after a menu', async () => {
    const { game, floor, model, shown, painted, steps } = await watching();
    floor.send('undo');
    await pause();
    game.show({ menu: MENU });
    await pause();
    expect([steps(), model.report.value.status]).toEqual([0, 'covered']);
    game.show();
    await pause();
    expect(shown()).toEqual(painted());
  });

  test('does not copy the old floor while the game is still on it', async () => {
    const { game, floor, model, shown, painted, steps } = await secondFloor();
    model.isWatching.value = true;
    floor.send('next');
    await pause();
    expect([steps(), model.report.value.status]).toEqual([0, 'oldFloor']);
    game.enter(11);
    await pause();
    expect(shown()).toEqual(painted());
  });

  test('turns itself off where only a capture would do', async () => {
    const { model } = await watching({ readable: false });
    expect([model.isWatching.value, model.report.value.status]).toEqual([false, 'unwatchable']);
  });

  test('leaves no timer once its view has closed', async () => {
    const { closing } = await watching();
    expect(vi.getTimerCount()).toBe(1);
    closing.abort();
    await pause();
    expect(vi.getTimerCount()).toBe(0);
  });
});
