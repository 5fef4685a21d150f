import { type Lesson, learn } from '../../../engine/board/reading/learn.ts';
import { type Recognition, recognise, type Scene } from '../../../engine/board/reading/recognise.ts';
import type { Look } from '../../../engine/board/reading/tile-art.ts';

export const jobs = {
  learn: async (lesson: Lesson): Promise<Look | null> => learn(lesson) ?? null,
  recognise: async (scene: Scene): Promise<Recognition> => recognise(scene),
};
