// A player who plays in the game, and gives Digspot only what it asks for. Each input is counted.
import { expect } from 'vitest';
import { until } from './extension.ts';
import { gradesIn, pickSignals } from './overlay.ts';

const isWhole = (face) => face !== 'empty' && face !== 'treasure';

export class Player {
  inputs = 0;
  /** What "What is this?" was answered with. */
  answers = [];

  /** `view` is the panel, the floating board or the overlay. */
  constructor(view, game) {
    Object.assign(this, { view, game });
  }

  async give(control) {
    await control.click();
    this.inputs++;
  }

  async giveSignals() {
    await this.view.locator('.signal-picker').waitFor();
    await pickSignals(this.view, this.game);
    this.inputs += 3;
  }

  /** Answers truthfully until Digspot's floor equals the game's: each grade, and each treasure that has shown. */
  async catchUp() {
    const { faces: drawn, treasures, repainted = [] } = await this.game.state();
    const faces = drawn.map((face, tile) => (repainted.includes(tile) ? 'finished' : face));
    const truth = (await gradesIn(this.game)).map((grade, tile) =>
      drawn[tile] === 'treasure' ? 'treasure' : grade,
    );
    let shown = {};
    const isEqual = until('the floor to equal the game', async () => {
      shown = await this.view.locator('.heatmap-tiles').evaluate(look);
      const { asked, offered, tiles, finished } = shown;
      const placement = treasures
        .map((each) => String(each.toSorted((one, other) => one - other)))
        .find((each) => offered.includes(each));
      if (asked !== undefined) await this.#answer(asked, faces[asked]);
      else if (placement) await this.give(this.view.locator(`[data-placement="${placement}"]`));
      else return String(tiles) === String(truth) && repainted.every((tile) => finished.includes(tile));
    });
    await isEqual.catch((cause) => {
      expect(shown.tiles, JSON.stringify(shown)).toEqual(truth);
      throw cause;
    });
  }

  async #answer(tile, face) {
    this.answers.push(face);
    await this.give(this.view.locator(`[data-asked="${tile}"] [data-label="${face}"]`));
    await this.view.locator(`[data-asked="${tile}"]`).waitFor({ state: 'detached' });
  }

  /** Clicks a tile in the game, and catches up. */
  async hit(tile) {
    await until('the player’s turn', async () => !(await this.game.state()).isBusy);
    const { faces } = await this.game.state();
    await this.game.click(tile);
    await until('the hit', async () => String((await this.game.state()).faces) !== String(faces));
    await this.catchUp();
  }

  /** Digs out what has shown itself, and otherwise takes the first tile of `order`. Gives the number of hits. */
  async playOut(order) {
    for (let hits = 0; ; hits++) {
      const { faces, treasures, finished } = await this.game.state();
      if (finished) return hits;
      const shown = treasures.filter((tiles) => tiles.some((tile) => faces[tile] === 'treasure')).flat();
      await this.hit([...shown, ...order].find((tile) => isWhole(faces[tile])));
    }
  }
}

/** Runs in the page. */
function look(board) {
  const tiles = [...board.querySelectorAll('[data-cell]')];
  const root = board.getRootNode();
  const asked = root.querySelector('[data-asked]')?.dataset.asked;
  return {
    tiles: tiles.map((tile) =>
      tile.parentNode.dataset.tone === 'treasure' ? 'treasure' : tile.dataset.grade,
    ),
    finished: [...tiles.keys()].filter((tile) => tiles[tile].closest('[data-finished]')),
    asked: asked && Number(asked),
    offered: [...root.querySelectorAll('[data-placement]')].map(({ dataset }) => dataset.placement),
    reading: root.querySelector('[data-reading]')?.dataset.reading,
  };
}

/** A few empty tiles, and then one of each treasure. It keeps a test short. */
export function shortOrder({ faces, treasures }, misses = 3) {
  const empty = [...faces.keys()].filter((tile) => !treasures.flat().includes(tile));
  return [...empty.filter((_, at) => at % 3 === 0).slice(0, misses), ...treasures.flat()];
}
