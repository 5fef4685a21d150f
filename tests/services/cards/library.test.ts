import { beforeEach, expect, test, vi } from 'vitest';
import { setPrint } from '../../../engine/cards/document/edits.ts';
import { dumpLibrary, restoreLibrary } from '../../../services/cards/library/backup.ts';
import { deckFiles } from '../../../services/cards/library/deck-files.ts';
import { library } from '../../../services/cards/library/decks.ts';
import { getPicture, putPicture } from '../../../services/cards/library/pictures.ts';
import { saveFile } from '../../../services/shared/save-file.ts';
import { deckWith } from '../../engine/cards/document/support.ts';
import { plainImage } from '../../engine/cards/print/plain-image.ts';
import { emptyStores } from './memory-database.ts';

vi.mock('../../../services/cards/library/database.ts', () => import('./memory-database.ts'));
vi.mock('../../../services/shared/save-file.ts', () => ({ saveFile: vi.fn() }));

vi.stubGlobal('navigator', { language: 'en' });

beforeEach(emptyStores);

async function viaDeckFile(deck) {
  await deckFiles.save(deck, 'Zoo');
  emptyStores();
  await deckFiles.load(saveFile.mock.lastCall[0]);
}

async function viaBackup() {
  const files = await dumpLibrary();
  emptyStores();
  await restoreLibrary(files);
}

test.each([
  ['a deck file', 'picture', viaDeckFile],
  ['a deck file', 'pattern', viaDeckFile],
  ['a backup', 'picture', viaBackup],
  ['a backup', 'pattern', viaBackup],
])("%s brings the back's picture to an empty library, under the style %s", async (_name, style, carry) => {
  const bytes = plainImage('jpeg', 'red', 40, 30);
  const picture = { id: await putPicture(new Blob([bytes])), width: 40, height: 30, position: 0.25 };
  const deck = setPrint({ back: { ...deckWith().print.back, style, picture } })(deckWith());
  await library.add(deck);

  await carry(deck);

  const { decks } = await library.read();
  expect(decks.map((listed) => listed.deck.print.back)).toMatchObject([{ style, picture }]);
  expect(new Uint8Array(await (await getPicture(picture.id)).arrayBuffer())).toEqual(bytes);
});
