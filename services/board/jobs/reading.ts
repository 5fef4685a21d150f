import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type BoardSearch, findGameBoards } from '../../../engine/board/watching/game-boards.ts';

export const jobs = {
  find: async (search: BoardSearch): Promise<Alignment[]> => findGameBoards(search),
};
