import { STELLA_SORA } from '../../../assets/games/presets.ts';
import { mergeFloors } from '../../../engine/board/backup/merge.ts';
import { floorsStore } from '../../../engine/board/game/floors.ts';

export const definition = { ...floorsStore(STELLA_SORA), restoring: mergeFloors };
