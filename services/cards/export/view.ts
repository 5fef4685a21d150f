import { signal } from '@preact/signals';
import type { ExportControls } from '../../../components/cards/print/export-controls.ts';
import { locale } from '../../../components/shared/texts/text.ts';
import type { ExportStatus } from '../../../engine/cards/document/export.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import { IS_WEB_PAGE } from '../../shared/platform/target.ts';
import { commandExport, startExport } from './messages.ts';
import { followStatus } from './session.ts';

/** If the background and the host end at the same moment, only a view is left to wake them. */
const WAKE_MS = 2000;

/** A view's side of the export. */
export async function connectExport(): Promise<ExportControls> {
  const status = signal<ExportStatus>({ state: 'idle' });
  const fail = (error: unknown): void => {
    status.value = { state: 'failed', fault: toFault(error) };
  };
  await followStatus((latest) => {
    status.value = latest;
  });
  setInterval(() => status.value.state === 'running' && commandExport.send('wake').catch(() => {}), WAKE_MS);
  return {
    status,
    start: (order) =>
      void startExport.send({ ...order, id: crypto.randomUUID(), locale: locale.value }).catch(fail),
    cancel: () => void commandExport.send('cancel').catch(fail),
    reveal: IS_WEB_PAGE ? undefined : () => void commandExport.send('reveal').catch(fail),
    dismiss() {
      if (status.value.state === 'idle' || status.value.state === 'running') return;
      status.value = { state: 'idle' };
      commandExport.send('dismiss').catch(fail);
    },
  };
}
