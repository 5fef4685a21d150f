// The export's state lives in session storage: it outlasts the background worker, and needs no disk.

import type { ExportStatus } from '../../../engine/cards/document/export.ts';
import { platform } from '../../shared/platform/platform.ts';
import type { ExportTask } from './messages.ts';

type Session = {
  exportStatus: ExportStatus;
  /** Null unless it is running. */
  exportTask: ExportTask | null;
  /** The download of the last file saved. */
  exportDownload: number | null;
};

const EMPTY: Session = { exportStatus: { state: 'idle' }, exportTask: null, exportDownload: null };

export async function readSession(): Promise<Session> {
  return { ...EMPTY, ...(await platform.session.get<Session>(Object.keys(EMPTY))) };
}

export function writeSession(change: Partial<Session>): Promise<void> {
  return platform.session.set(change);
}

/** Calls back with the status now, and after each change. */
export async function followStatus(listener: (status: ExportStatus) => void): Promise<void> {
  const tell = async (): Promise<void> => listener((await readSession()).exportStatus);
  platform.session.watch((changed) => changed.exportStatus && tell());
  await tell();
}
