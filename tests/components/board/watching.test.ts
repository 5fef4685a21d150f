import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { labelOn } from '../../../engine/board/reading/marks.ts';
import { range } from '../../../engine/shared/numbers.ts';
import { grade, hit } from '../../engine/board/game/support.ts';
import { open, pause, sorted, taught } from './watched-game.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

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

describe('a single, in view for 0.8 s,', () => {
  async function dugOut(options) {
    const player = await taught(options);
    const [tile] = player.game.state().treasures.find((tiles) => tiles.length === 1);
    while (player.game.state().faces[tile] !== 'treasure') {
      player.press(tile);
      await pause(3000);
    }
    if (options.isLive === false) await player.show();
    player.expectTrueOdds();
    return { ...player.state(), tile };
  }

  test('is caught at four pictures a second', async () => {
    const { finds, tile } = await dugOut({});
    expect(finds).toContainEqual(expect.objectContaining({ cells: [tile], complete: true }));
  });

  test('is "empty, or the single" between screenshots', async () => {
    const { unseen, tile } = await dugOut({ isLive: false });
    expect(unseen.flat()).toContain(tile);
  });

  test('is never taken for empty at two pictures a second', async () => {
    const { finds, unseen, tile } = await dugOut({ gap: 520, clicks: true });
    expect([...finds.flatMap(({ cells }) => cells), ...unseen.flat()]).toContain(tile);
  });
});

test('a chain costs one shovel, though its ground is asked about late', async () => {
  const player = open();
  await player.enter(9);
  const { faces, treasures } = player.game.state();
  const tile = player
    .state()
    .neighbours[faces.indexOf('fragile')].find(
      (next) => faces[next] === 1 && !treasures.flat().includes(next),
    );
  player.press(tile);
  await pause(8000);
  await player.answer();
  await pause();
  await player.answer();
  player.expectInStep();
  expect(player.state().spent).toBe(1);
});

test('on a first look, covers in a colour like the ground are not taken for ground under the pointer', async () => {
  const player = open({ look: 'archive' });
  player.game.enter(0, 3);
  player.pointAt(player.plain());
  for (const _ of range(2)) player.game.hit(player.plain());
  await pause();
  await player.show();
  await player.answer();
  player.expectInStep();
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

  test('a menu that stays as it is gets few searches, and the board is read as soon as it closes', async () => {
    const player = await taught();
    player.game.settings.menu = true;
    player.stream.searches = 0;
    await pause(15_000);
    expect(player.stream.searches).toBeLessThanOrEqual(4);
    player.game.settings.menu = false;
    await pause();
    expect(player.status()).toBe('read');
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
