import { mergeBoards } from '../../../engine/board/backup/merge.ts';
import { savedBoardsStore } from '../../../engine/board/editor/saved-boards.ts';

export const definition = { ...savedBoardsStore, restoring: mergeBoards };
