export { looksStore as definition } from '../../../engine/board/reading/learned-art.ts';
