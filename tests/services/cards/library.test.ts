import { beforeEach, expect, test, vi } from 'vitest';
import { setPrint } from '../../../engine/cards/document/edits.ts';
import { deckFiles } from '../../../services/cards/library/deck-files.ts';
import { library } from '../../../services/cards/library/decks.ts';
import { getPicture, putPicture } from '../../../services/cards/library/pictures.ts';
import { saveFile } from '../../../services/shared/save-file.ts';
import { deckWith } from '../../engine/cards/document/support.ts';
import { plainImage } from '../../engine/cards/print/plain-image.ts';
import { emptyLibrary } from './empty-library.ts';

vi.mock('../../../services/shared/save-file.ts', () => ({ saveFile: vi.fn() }));

vi.stubGlobal('navigator', { language: 'en' });

beforeEach(emptyLibrary);

test("a deck file with the originals brings the back's picture to an empty library, though no back shows it", async () => {
  const style = 'pattern';
  const bytes = plainImage('jpeg', 'red', 40, 30);
  const picture = { id: await putPicture(new Blob([bytes])), width: 40, height: 30, position: 0.25 };
  const deck = setPrint({ back: { ...deckWith().print.back, style, picture } })(deckWith());
  await library.add(deck);

  await deckFiles.save(deck, 'Zoo', true);
  await emptyLibrary();
  await deckFiles.load(saveFile.mock.lastCall[0]);

  const { decks } = await library.read();
  expect(decks.map((listed) => listed.deck.print.back)).toMatchObject([{ style, picture }]);
  expect(new Uint8Array(await (await getPicture(picture.id)).arrayBuffer())).toEqual(bytes);
});
