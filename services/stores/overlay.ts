export { preferencesStore as definition } from '../../engine/overlay/preferences.ts';
