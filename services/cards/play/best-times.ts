import type { BestTimes } from '../../../components/cards/play/play-model.ts';

const keyOf = (deck: number): string => `digspot-best-time:${deck}`;

/** A saved game may be opened where storage is refused, and then plays without a best time. */
export const bestTimes: BestTimes = {
  get(deck) {
    try {
      return Number(localStorage.getItem(keyOf(deck))) || undefined;
    } catch {
      return undefined;
    }
  },
  set(deck, time) {
    try {
      localStorage.setItem(keyOf(deck), String(time));
    } catch {}
  },
};
