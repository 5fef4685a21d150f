// The game runs in a window of its own on a virtual screen, and is played with the desktop's pointer.
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { button, chooseGame, grades, settled, spent } from '../support/board.ts';
import { openClient } from '../support/desktop.ts';
import { until } from '../support/extension.ts';
import { Player, shortOrder } from '../support/watching.ts';

const FLOORS = [
  [9, ['firstSplash', 'emptiesFragile']],
  [6, ['enterFragile', 'firstDouble']],
];

test('two floors with skills and a Blue Archive round are followed in a window, on the floating board', {
  timeout: 400_000,
}, async () => {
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
  expect(player.answers).toEqual([...new Set(player.answers)]);
  expect(await grades(panel)).toEqual(await grades(float));

  await game.set({ look: 'archive' });
  await game.enter(0, 3);
  await chooseGame(panel, 'Blue Archive');
  await float.locator('[data-cell="44"]').waitFor();
  await float.locator('[data-reading="read"]').waitFor();
  Object.assign(player, { inputs: 0, answers: [] });
  await player.catchUp();
  const round = await game.state();
  const hits = await player.playOut(shortOrder(round, 2));
  expect(await spent(float)).toBe(hits);
  // Until ground has shown, nothing tells it from an item's own art.
  const kinds = player.answers.filter((label) => label !== 'treasure');
  expect(kinds).toEqual([...new Set(kinds)]);
  expect(player.inputs).toBeLessThanOrEqual(round.treasures.length + player.answers.length + 1);

  game.window('windowminimize');
  await float.getByText('The picture has frozen').waitFor();
  game.window('windowactivate');
  await float.locator('[data-reading="read"]').waitFor();
  await game.close();
  await float.getByText('The sharing has ended').waitFor();
  await button(float, 'Watch a window').waitFor();
});
