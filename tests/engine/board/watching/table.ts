// The watching machine with a floor and learned art around it, and a player of the drawn Battleship. No clock runs.
import { PRESETS } from '../../../../assets/games/presets.ts';
import { isInFinished } from '../../../../engine/board/game/finds.ts';
import { nextFloor, openGameLog, play, undo } from '../../../../engine/board/game/game-log.ts';
import { replay } from '../../../../engine/board/game/reduce.ts';
import { artStore, artsOf } from '../../../../engine/board/reading/art-store.ts';
import { labelOn, tilingOf } from '../../../../engine/board/reading/marks.ts';
import { startWatch, step } from '../../../../engine/board/watching/watch.ts';
import { range } from '../../../../engine/shared/numbers.ts';
import { createRandom, shuffled } from '../../../../engine/shared/random.ts';
import { DrawnFleet } from './drawn-fleet.ts';

export class Table {
  time = 0;
  learned = [];
  /** Every event with its time, as a recording. */
  events = [];
  requests = [];

  constructor(game, place = {}) {
    Object.assign(this, { game, log: openGameLog(game.id, game) });
    this.floor = replay(game, this.log.floor);
    this.start(place);
  }

  start(place = {}) {
    this.watch = startWatch(tilingOf(this.game), {
      isLive: true,
      isConfirmed: true,
      isByHand: false,
      ...place,
    });
  }

  get status() {
    return this.watch.status;
  }

  send(event, time = this.time) {
    this.time = time;
    if (event.type !== 'floor') this.events.push([event, time]);
    const { game, log, floor } = this;
    const { watch, moves, requests } = step(this.watch, event, {
      ...{ time, floor, floorId: String(floor.number), steps: log.floor.steps.length },
      previousFloor: () => log.past.slice(-1).map((past) => replay(game, past))[0],
      arts: artsOf(this.learned, game.id),
      conflict: this.conflict?.(floor),
    });
    this.watch = watch;
    this.trace?.(event, moves, requests);
    for (const request of requests) {
      if (request.type === 'keep')
        this.learned = artStore.reduce(this.learned, { ...request, game: game.id });
      else this.requests.push(request);
    }
    if (moves.length > 0) this.play(moves);
    if (requests.some(({ type }) => type === 'nextFloor')) this.#change(nextFloor(this.log));
  }

  play(moves) {
    this.#change(play(this.log, moves));
  }

  undo() {
    this.#change(undo(this.log));
  }

  #change(log) {
    if (log === this.log) return;
    Object.assign(this, { log, floor: replay(this.game, log.floor) });
    this.send({ type: 'floor' });
  }

  reply(reply) {
    this.send({ type: 'reply', reply });
  }

  labels() {
    return this.floor.tiles.map((_, tile) =>
      isInFinished(this.floor, tile) ? 'finished' : labelOn(this.floor, tile),
    );
  }
}

/** The overlay sees the pointer and two pictures a second. A window sees four pictures, and nothing else. */
export class FleetTable extends Table {
  answers = [];

  constructor({ source = 'window', ...traits } = {}, place = {}) {
    super(
      PRESETS.find(
        ({ id }) => id === (traits.surrounds && !traits.mayTouch ? 'battleshipApart' : 'battleship'),
      ),
      place,
    );
    this.fleet = new DrawnFleet(traits);
    this.alignment = this.fleet.alignment;
    this.isOverlay = source === 'overlay';
    this.nextPicture = 0;
  }

  wait(ms) {
    const until = this.time + ms;
    for (; this.nextPicture <= until; this.nextPicture += this.isOverlay ? 520 : 250) {
      const { fleet, nextPicture: time } = this;
      const isSearching = !this.isSearchSlow && this.requests.splice(0).some(({ type }) => type === 'search');
      this.send({ type: 'picture', cut: fleet.cut(time, this.alignment) }, time);
      if (isSearching) this.find(fleet.alignment);
    }
    this.time = until;
  }

  /** A search has found the board there. */
  find(alignment) {
    const boards = [{ alignment, cut: this.fleet.cut(this.time, alignment) }];
    this.send({ type: 'found', current: this.alignment, boards });
    this.alignment = this.requests.findLast(({ type }) => type === 'move')?.alignment ?? this.alignment;
  }

  point(tile, ms = 0) {
    this.fleet.pointer = tile;
    if (this.isOverlay) this.send({ type: 'point', tile });
    this.wait(ms);
  }

  shoot(tile, hoverMs = 0) {
    this.point(tile, hoverMs);
    if (this.isOverlay) this.send({ type: 'click', tile });
    this.fleet.shoot(tile, this.time);
  }

  truth() {
    return range(100).map((tile) => this.fleet.labelOf(tile));
  }

  /** Tells the truth about whatever is asked, until Digspot says that it is in step. */
  settle() {
    const { delay, fade, dims, sinkDelay, toast = 0, flash = 0 } = this.fleet.traits;
    this.wait(900 + delay + Math.max(fade, flash, dims, sinkDelay, toast));
    for (let round = 0; round < 20 && !this.status.report?.isInStep; round++) {
      const { question } = this.status;
      if (!question) this.wait(260);
      else {
        this.answers.push(this.fleet.labelOf(question.tiles[0]));
        const isForAll = question.isLikelyUntouched && this.#isRestUntouched();
        this.reply({ type: 'label', label: this.answers.at(-1), isForAll });
      }
    }
  }

  #isRestUntouched() {
    return this.labels().every((label, tile) => label !== 1 || this.fleet.labelOf(tile) === 1);
  }

  /** Shoots at each of these tiles, and answers. */
  fire(...tiles) {
    for (const tile of tiles) {
      this.shoot(tile);
      this.settle();
    }
  }

  /** Sinks every ship, with some misses between. Gives the moments at which the floor differed from the game. */
  playOut(seed, misses = 1) {
    const random = createRandom(seed);
    const water = shuffled(
      range(100).filter((tile) => !this.fleet.ships.flat().includes(tile)),
      random,
    );
    const order = shuffled(this.fleet.ships, random).flatMap((ship) => [...water.splice(0, misses), ...ship]);
    const faults = [];
    const compare = (moment) => {
      const [labels, truth] = [this.labels(), this.truth()];
      const wrong = range(100).filter((each) => labels[each] !== truth[each]);
      if (wrong.length > 0)
        faults.push(`${moment}: ${wrong.map((each) => `${each} is ${truth[each]}, not ${labels[each]}`)}`);
    };
    this.shots = 0;
    for (const tile of order) {
      if (this.fleet.shots.has(tile)) continue;
      this.point(tile, [0, 300, 600, 1400][Math.floor(4 * random())]);
      compare(`aiming at ${tile}`);
      this.shoot(tile);
      this.shots++;
      this.settle();
      // A mark that the pointer hides waits for it to move on.
      if (!this.status.report?.isInStep) {
        this.point(undefined);
        this.settle();
      }
      compare(`shot ${tile}`);
    }
    return faults;
  }
}

// The drawn fleet lies on 2 to 6, 28 to 58 downward, 41 to 43, 65 to 85 downward, and 80 and 90.
export function begun(traits = {}, place = {}) {
  const table = new FleetTable(traits, place);
  table.settle();
  return table;
}

/** It knows a miss and a hit. */
export function taught(traits = {}, place = {}) {
  const table = begun(traits, place);
  table.fire(11, 28);
  return table;
}
