export { savedBoardsStore as definition } from '../../../engine/board/editor/saved-boards.ts';
