export { settingsStore as definition } from '../../../engine/shared/settings.ts';
