// The test game is played in Node, and watched by the real models and the real reader. Tests that use it need fake timers.

import { computed, signal } from '@preact/signals';
import { expect, onTestFinished, vi } from 'vitest';
import { PRESETS } from '../../../assets/games/presets.ts';
import { createFloorModel } from '../../../components/board/play/model/floor-model.ts';
import { BoardLocator } from '../../../components/board/reading/board-locator.ts';
import { ReadingModel } from '../../../components/board/reading/reading-model.ts';
import { positionOf } from '../../../engine/board/game/floor.ts';
import { floorsStore } from '../../../engine/board/game/floors.ts';
import { treasuresOfSignals } from '../../../engine/board/game/game.ts';
import { treasureOn } from '../../../engine/board/game/placing.ts';
import { detailedOdds } from '../../../engine/board/odds/detailed-odds.ts';
import { toScreen } from '../../../engine/board/reading/alignment.ts';
import { artStore } from '../../../engine/board/reading/art-store.ts';
import { labelOn } from '../../../engine/board/reading/marks.ts';
import { centresOf } from '../../../engine/board/reading/tiling.ts';
import { unplacedFind } from '../../../engine/board/watching/sinkings.ts';
import { createRandom, shuffled } from '../../../engine/shared/random.ts';
import { DEMO_FLOORS } from '../../fixtures/stella.ts';
import { trueAlignment } from '../../game/paint.ts';
import { shot } from '../../game/snapshot.ts';
import { TestGame } from '../../support/test-game.ts';
import { storeOf } from './store-of.ts';

export const pause = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);
export const sorted = (tiles) => tiles.toSorted((one, other) => one - other);

/** `clicks`: Digspot is told of the player's clicks, as in the overlay. `gap`: the ms between pictures. */
export function open({ look = 'stella', isLive = true, clicks = false, gap = 250 } = {}) {
  const game = new TestGame({ look, stay: 800 });
  const preset = PRESETS.find(({ id }) => id === (look === 'archive' ? 'blueArchive' : 'stellaSora'));
  const floor = createFloorModel(storeOf(floorsStore(preset)));
  const alignment = trueAlignment(game.tiling);
  const stream = { state: 'running', searches: 0 };
  let drawn = {};
  const picture = {
    async find() {
      stream.searches++;
      return game.scene().notice || game.settings.menu ? [] : [alignment];
    },
    async cut() {
      const scene = JSON.stringify(game.scene());
      if (scene !== drawn.scene) drawn = { scene, cutBoard: shot(game.scene()).cutBoard };
      return drawn.cutBoard;
    },
    next: isLive ? () => new Promise((resume) => setTimeout(() => resume(stream.state), gap)) : undefined,
  };
  const placed = signal();
  const art = storeOf(artStore);
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const current = computed(() =>
    floor.state.value.awaitsSignals ? undefined : detailedOdds(positionOf(floor.state.value)),
  );
  const board = { floor, odds: { current }, nextFloor: () => floor.send('next') };
  const model = new ReadingModel(board, placed, new BoardLocator(floor, { art }), {
    closed: closing.signal,
  });

  const isSettled = () => model.status.value.question || model.status.value.report?.isInStep !== false;

  const player = {
    ...{ game, floor, model, art, stream, closing },
    inputs: 0,
    falseOffers: 0,
    /** Tells how each treasure lies, which is never required. */
    places: true,
    odds: () => current.value,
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
      return pause(4 * gap);
    },
    pointAt(tile) {
      const whole = { x: 0, y: 0, width: 1, height: 1 };
      game.settings.pointer = toScreen(alignment, whole, centresOf(game.tiling)[tile]);
    },
    async enter(number, seed = number, skills = []) {
      game.enter(number, seed, skills);
      await (isLive && placed.value ? pause(4 * gap) : player.show());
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
      await pause(4 * gap);
      if (!isLive) await player.show();
      for (let wait = 0; wait < 10 && !isSettled(); wait++) await pause(gap);
      await player.answer();
    },
    /** Tells the truth about whatever Digspot asks. */
    async answer() {
      for (let round = 0; round < 12; round++) {
        const { question, report } = model.status.value;
        const offered = player.places ? unplacedFind(player.state()) : undefined;
        const { faces, treasures } = game.state();
        if (report?.status === 'otherFloor') model.reply({ type: 'floor', isNext: true });
        else if (question) {
          const label = faces[question.tiles[0]];
          player.answers.push(label);
          model.reply({ type: 'label', label });
          await pause(gap);
        } else if (offered !== undefined) {
          const cells = treasures.find((tiles) => tiles.includes(offered));
          if (!cells) player.falseOffers++;
          if (cells) floor.play([{ type: 'find', ...treasureOn(player.state(), sorted(cells)) }]);
          else floor.correct({ tile: offered, is: 'empty' });
        } else return;
        player.inputs++;
      }
    },
    expectInStep() {
      const { faces } = game.state();
      const { unseen } = positionOf(player.state());
      const labelOf = (face, tile) => (unseen.flat().includes(tile) ? face : labelOn(player.state(), tile));
      expect(String(faces.map(labelOf))).toBe(String(faces));
    },
    /** No tile has 0% or 100% that the game does not bear out. */
    expectTrueOdds() {
      const { faces, treasures } = game.state();
      const isFalse = (chance, tile) => chance === (treasures.flat().includes(tile) ? 0 : 1);
      expect(player.odds().layouts).toBeGreaterThan(0);
      expect(
        faces.flatMap((_, tile) => (isFalse(player.odds().probability[tile], tile) ? tile : [])),
      ).toEqual([]);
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
        player.expectTrueOdds();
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
export async function taught(options?) {
  const player = open(options);
  await player.enter(9);
  for (let hole = 0; hole < 2; hole++) await player.hit(player.plain());
  await player.enter(10);
  player.expectInStep();
  return player;
}
