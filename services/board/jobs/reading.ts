import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import type { TileArt } from '../../../engine/board/reading/art-store.ts';
import { type FrameToLearn, learnArt } from '../../../engine/board/reading/learn-art.ts';
import { type FrameReading, type FrameToRead, readFrame } from '../../../engine/board/reading/read-frame.ts';
import { type BoardSearch, findGameBoards } from '../../../engine/board/watching/game-boards.ts';

export const jobs = {
  find: async (search: BoardSearch): Promise<Alignment[]> => findGameBoards(search),
  learn: async (lesson: FrameToLearn): Promise<TileArt | null> => learnArt(lesson) ?? null,
  read: async (request: FrameToRead): Promise<FrameReading> => readFrame(request),
};
