import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';
import { type Look, lookSchema } from './tile-art.ts';

/** Art that has not been seen for this many events is dropped: a frame is tried against each look. */
const MOST_LOOKS_A_GAME = 4;

const looksSchema = v.array(v.object({ game: v.string(), look: lookSchema }));

/** What has been learned of each game's art, the latest first. */
export type Looks = v.InferOutput<typeof looksSchema>;

export type LooksCommand = { type: 'keep'; game: string; look: Look } | { type: 'forget'; game: string };

export function looksOf(looks: Looks, game: string): Look[] {
  return looks.filter((entry) => entry.game === game).map(({ look }) => look);
}

export const looksStore: StoreDefinition<Looks, LooksCommand> = {
  key: 'looks',
  schema: looksSchema,
  initial: () => [],
  reduce(looks, command) {
    const { game } = command;
    const otherGames = looks.filter((entry) => entry.game !== game);
    if (command.type === 'forget') return otherGames;
    const kept = [command.look, ...looksOf(looks, game).filter(({ id }) => id !== command.look.id)];
    return [...kept.slice(0, MOST_LOOKS_A_GAME).map((look) => ({ game, look })), ...otherGames];
  },
};
