export { alignmentsStore as definition } from '../../../engine/board/reading/alignments.ts';
