export { alignmentsStore as definition } from '../../engine/vision/alignments.ts';
