/** A stream shows a hit within this time. A click that has changed nothing by then was ignored. */
const CLICK_LIFE_MS = 4000;
/** How long after a counted click its chain and skills may still be changing tiles. */
const AFTERMATH_MS = 1500;

/** The player's clicks in the game. One counts as a shovel only once its tile is seen to change. */
export class ClickLog {
  #clicks: { tile: number; until: number }[] = [];
  #aftermathEnds = 0;

  add(tile: number): void {
    this.#clicks.push({ tile, until: Date.now() + CLICK_LIFE_MS });
  }

  pending(): number[] {
    this.#clicks = this.#clicks.filter(({ until }) => until > Date.now());
    return this.#clicks.map(({ tile }) => tile);
  }

  count(struck: readonly number[]): void {
    for (const tile of struck) {
      const index = this.#clicks.findIndex((click) => click.tile === tile);
      if (index < 0) continue;
      this.#clicks.splice(index, 1);
      this.#aftermathEnds = Date.now() + AFTERMATH_MS;
    }
  }

  /** Keeps the clicks on tiles that wait for the player's answer. */
  hold(tiles: readonly number[]): void {
    for (const click of this.#clicks) if (tiles.includes(click.tile)) click.until = Infinity;
  }

  hasJustCounted(): boolean {
    return Date.now() < this.#aftermathEnds;
  }

  clear(): void {
    this.#clicks = [];
  }
}
