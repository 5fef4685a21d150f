import { onTestFinished } from 'vitest';
import { serveGame } from './server.ts';

/**
 * Opens the test game in a new tab, served until the current test ends.
 * `as`: 'video' (default), 'canvas', 'webgl', 'picture', or 'elements' for the Battleship of fleet-page.ts with its traits.
 * `look`: one of `LOOKS`. `floor`: a demo
 * floor, from 0. `seed`. `pointer`: drawn into the picture.
 * `black`: shows nothing, as a protected stream does. `hostile`: a strict CSP and careless CSS. `framed`: inside another origin's frame,
 * or with `sameOrigin` one of its own.
 */
export async function openGame(context, { framed = false, ...query } = {}) {
  const server = await serveGame();
  onTestFinished(server.close);
  const page = await context.newPage();
  await page.goto(`${server.origin}/${framed ? 'frame' : ''}?${new URLSearchParams(query)}`);
  return steer(page, framed);
}

/** The handles on a page that shows the game. */
export async function steer(page, framed = false) {
  const frame = () => page.frames().at(-1);
  const call = async (name, ...values) => {
    await frame().waitForFunction(() => window.game);
    return frame().evaluate(([name, values]) => window.game[name](...values), [name, values]);
  };
  await call('state');

  /** Each tile's true centre, in the tab's client coordinates. */
  async function centres() {
    const offset = framed ? await page.locator('iframe').boundingBox() : { x: 0, y: 0 };
    return (await call('centres')).map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y }));
  }

  return {
    page,
    centres,
    /** A real click on a tile's centre, which lands on whatever lies on top. */
    async click(tile, options?) {
      const { x, y } = (await centres())[tile];
      await page.mouse.click(x, y, options);
    },
    /** A hit without a click, as from a gamepad. */
    hit: (tile) => call('hit', tile),
    /** `faces` per tile, the `treasures`' tiles, `shovels`, `finished`, `showsDialog`, and the `input` that reached the game. */
    state: () => call('state'),
    /** `skills` are skill ids. */
    enter: (floor, seed = 1, skills = []) => call('enter', floor, seed, skills),
    /** Any of `look`, `menu`, `black`, `brightness` and `ignores`. */
    set: (change) => call('set', change),
    /** 'container' or 'video'; nothing leaves fullscreen. */
    async fullscreen(what?) {
      if (what) await page.getByRole('button', { name: `Fullscreen ${what}` }).press('Enter');
      else await page.evaluate(() => document.exitFullscreen());
      await page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, Boolean(what));
    },
  };
}
