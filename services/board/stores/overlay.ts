export { preferencesStore as definition } from '../../../engine/board/overlay/preferences.ts';
