export { looksStore as definition } from '../../engine/vision/looks.ts';
