import { type Lesson, learn } from '../../engine/vision/learn.ts';
import type { Look } from '../../engine/vision/look.ts';
import { type Recognition, recognise, type Scene } from '../../engine/vision/recognise.ts';

export const jobs = {
  learn: async (lesson: Lesson): Promise<Look | null> => learn(lesson) ?? null,
  recognise: async (scene: Scene): Promise<Recognition> => recognise(scene),
};
