// The processor time of Digspot's whole browser while it follows a 1080p window from a minimised side panel,
// on a virtual screen. The baseline is the same browser while it shares nothing. The game's own time is left out.
import { setTimeout as sleep } from 'node:timers/promises';
import { button, settled } from '../browser/support/board.ts';
import { openClient } from '../browser/support/desktop.ts';
import { Player } from '../browser/support/watching.ts';
import { printTable } from './measure.ts';
import { cpuSecondsOf } from './processes.ts';

const TARGET = 20;
const SPAN_MS = 10_000;
const HIT_GAP_MS = 2000;

const { extension, game, minimiseBrowser, close } = await openClient({
  look: 'stella',
  size: '1920,1080',
  floor: 1,
});

async function measure(name, work = () => sleep(SPAN_MS)) {
  const [before, start] = [await cpuSecondsOf(extension), performance.now()];
  await work();
  const share = (1e5 * ((await cpuSecondsOf(extension)) - before)) / (performance.now() - start);
  return { Digspot: name, '% of a core': share.toFixed(1) };
}

try {
  const panel = await extension.openSidePanel();
  await settled(panel);
  // The first advice is being proven meanwhile.
  await sleep(SPAN_MS);
  const rows = [await measure('open, watching nothing')];
  await button(panel, 'Watch a window').click();
  const player = new Player(panel, game);
  await player.catchUp();
  const { faces, treasures } = await game.state();
  const misses = [...faces.keys()].filter((tile) => faces[tile] === 1 && !treasures.flat().includes(tile));
  const [first, ...rest] = misses.slice(0, 1 + SPAN_MS / HIT_GAP_MS);
  await game.hit(first);
  await player.catchUp();
  // A floor's first proof takes a whole core for some seconds, with or without watching.
  await panel.getByText('Proven best').waitFor();
  await minimiseBrowser();
  await sleep(3000);
  rows.push(await measure('watching a board at rest'));
  rows.push(
    await measure('watching a hit every 2 s, with odds and advice', async () => {
      for (const tile of rest) await Promise.all([game.hit(tile), sleep(HIT_GAP_MS)]);
    }),
  );
  await game.set({ menu: true });
  rows.push(await measure('watching a covered board, and searching'));
  printTable(`Watching a window (target: ${TARGET}% of a core)`, rows);
} finally {
  await close();
}
