import { expect, test } from 'vitest';
import { button, chooseGame, dugTiles, spent } from '../support/board.ts';
import { symbolsOn } from '../support/symbols.ts';
import { expectShown, openProfile } from './profile.ts';

test('a whole profile of 1.1.0 opens as that release showed it, with its journal and its undo', async () => {
  const profile = await openProfile('profile-2.zip');
  const { page } = profile;
  await expectShown(profile);
  await button(page, /^Undo/).click();
  await symbolsOn(page).symbol('green').waitFor();
  expect((await symbolsOn(page).artwork('green')).shows(50, 50, 0x008833)).toBe(true);

  await page.getByRole('tab', { name: 'Board' }).click();
  await chooseGame(page, 'Sploosh Kaboom');
  await button(page, 'Redo').click();
  expect(await dugTiles(page)).toContain(36);
  await chooseGame(page, 'Battleship');
  for (let undone = 0; undone < 4; undone++) await button(page, 'Undo').click();
  expect([await dugTiles(page), await spent(page)]).toEqual([[0, 11, 22, 33, 44, 55], 6]);
});
