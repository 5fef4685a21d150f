export { artStore as definition } from '../../../engine/board/reading/art-store.ts';
