export { savedBoardsStore as definition } from '../../engine/editor/saved-boards.ts';
