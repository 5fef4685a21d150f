// The game runs in a window of its own on a virtual screen, and is played with the desktop's pointer.
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { button, grades, settled, spent } from '../support/board.ts';
import { openClient } from '../support/desktop.ts';
import { until } from '../support/extension.ts';
import { Player, shortOrder } from '../support/watching.ts';

const FLOORS = [
  [9, ['firstSplash', 'emptiesFragile']],
  [6, ['enterFragile', 'firstDouble']],
];

test('two floors with skills are followed in a window, on the floating board', async () => {
  const { extension, game, minimiseBrowser, close } = await openClient({ look: 'stella' });
  onTestFinished(close);
  const panel = await extension.openSidePanel();
  await settled(panel);
  await button(panel, 'Next floor').click();
  await game.enter(FLOORS[0][0], FLOORS[0][0], FLOORS[0][1]);
  await button(panel, 'Watch a window').click();
  await panel.getByRole('img', { name: 'The board as Digspot sees it' }).waitFor();
  expect(await axeViolations(panel)).toEqual([]);

  await button(panel, 'Float').click();
  const float = await until('the floating board', () =>
    extension.context
      .pages()
      .flatMap((page) => page.frames())
      .find((frame) => frame.url() === extension.url('float.html')),
  );
  await minimiseBrowser();

  const player = new Player(float, game);
  for (const [index, [number, skills]] of FLOORS.entries()) {
    if (index > 0) await game.enter(number, number, skills);
    player.inputs = 0;
    await player.giveSignals();
    await player.catchUp();
    const hits = await player.playOut(shortOrder(await game.state(), 1));
    if (index > 0) expect(player.inputs).toBeLessThanOrEqual(7);
    expect(Math.abs((await spent(float)) - hits)).toBeLessThanOrEqual(1);
    expect(await float.locator('[data-spent]').getAttribute('data-count')).toBe('inferred');
    await float.getByText(/The board is dimmed|Something covers the board/).waitFor();
    if (index === 0) game.window('windowsize', 900, 640);
  }
  // A kind of tile is asked about once, but for one that may be asked again.
  expect(player.answers.length).toBeLessThanOrEqual(new Set(player.answers).size + 1);
  expect(await grades(panel)).toEqual(await grades(float));

  game.window('windowminimize');
  await float.getByText('The picture has frozen').waitFor();
  game.window('windowactivate');
  await float.getByText('The picture has frozen').waitFor({ state: 'detached' });
  await game.close();
  await float.getByText('The sharing has ended').waitFor();
  await button(float, 'Watch a window').waitFor();
});
