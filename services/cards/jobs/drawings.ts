import namesUrl from '../../../assets/symbols/catalogue/drawing-names.json?url';
import type { WordLanguage } from '../../../assets/symbols/grammars.ts';
import { type Catalogue, createCatalogue } from '../../../engine/cards/drawings/catalogue.ts';
import {
  type FoundPictures,
  findPictures,
  type PictureQuestion,
} from '../../../engine/cards/drawings/find-pictures.ts';
import type { DrawingNames } from '../../../engine/cards/drawings/name-index.ts';
import type { BuiltinSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { onFirstUse } from '../pictures/artwork/catalogue-file.ts';

const loadNames = onFirstUse<DrawingNames>(namesUrl);
let whole: Catalogue | undefined;

async function wholeCatalogue(): Promise<Catalogue> {
  const names = await loadNames();
  whole ??= createCatalogue(names);
  return whole;
}

export const jobs = {
  find: async (question: PictureQuestion): Promise<FoundPictures> =>
    findPictures(question, await wholeCatalogue()),

  /** Offline before the names were ever loaded, it searches the drawings that ship with the page. */
  async search({ text, language }: { text: string; language: WordLanguage }): Promise<BuiltinSymbol[]> {
    const catalogue = await wholeCatalogue().catch(() => createCatalogue());
    return catalogue.search(text, language).map((id) => catalogue.symbol(id, language));
  },
};
