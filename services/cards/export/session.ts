// The export's state lives in session storage: it outlasts the background worker, and needs no disk.
import { browser } from 'wxt/browser';
import type { ExportStatus } from '../../../engine/cards/document/export.ts';
import type { ExportTask } from './messages.ts';

interface Session {
  exportStatus: ExportStatus;
  /** Null unless it is running. */
  exportTask: ExportTask | null;
  /** The download of the last file saved. */
  exportDownload: number | null;
}

const EMPTY: Session = { exportStatus: { state: 'idle' }, exportTask: null, exportDownload: null };

export function readSession(): Promise<Session> {
  return browser.storage.session.get<Session>(EMPTY);
}

export function writeSession(change: Partial<Session>): Promise<void> {
  return browser.storage.session.set(change);
}

/** Calls back with the status now, and after each change. */
export async function followStatus(listener: (status: ExportStatus) => void): Promise<void> {
  const tell = async (): Promise<void> => listener((await readSession()).exportStatus);
  browser.storage.session.onChanged.addListener((changes) => changes.exportStatus && tell());
  await tell();
}
