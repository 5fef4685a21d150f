// The background's part of an export: it owns the status, has the host make the file, and downloads it.
// Each step can be repeated, so a new background worker simply runs the stored task again: the host answers
// with the work that it already has, and a host that died is opened anew.
import type { ExportStatus } from '../../../engine/cards/document/export.ts';
import { DigspotError, toFault } from '../../../engine/shared/errors.ts';
import { Interruption, withRetries } from '../../shared/compute/retry.ts';
import { platform } from '../../shared/platform/platform.ts';
import {
  commandExport,
  type ExportTask,
  type MadeFile,
  makeFile,
  reportExport,
  startExport,
} from './messages.ts';
import { readSession, writeSession } from './session.ts';

export function runExports(): void {
  let running: { readonly id: string; readonly stop: AbortController } | undefined;

  async function run(task: ExportTask): Promise<void> {
    const stop = new AbortController();
    running = { id: task.id, stop };
    const status = await carryOut(task, stop.signal);
    if (!stop.signal.aborted) await end(status);
  }

  function end(exportStatus: ExportStatus): Promise<void> {
    running?.stop.abort();
    running = undefined;
    return writeSession({ exportStatus, exportTask: null });
  }

  const resumed = readSession().then(({ exportTask }) => {
    if (exportTask) void run(exportTask);
  });

  startExport.handle(async (exportTask) => {
    await resumed;
    if (running) return;
    const progress = { stage: 'layout', done: 0, total: 0 } as const;
    const stored = writeSession({ exportTask, exportStatus: { state: 'running', progress } });
    void run(exportTask);
    await stored;
  });

  reportExport.handle(async ({ id, progress }) => {
    await resumed;
    if (running?.id !== id) return false;
    await writeSession({ exportStatus: { state: 'running', progress } });
    return true;
  });

  commandExport.handle(async (command) => {
    await resumed;
    if (command === 'cancel' && running) await end({ state: 'cancelled' });
    if (command === 'dismiss' && !running) await end({ state: 'idle' });
    if (command === 'reveal') await reveal();
  });
}

async function carryOut(task: ExportTask, signal: AbortSignal): Promise<ExportStatus> {
  try {
    const { uncut, ...file } = await withRetries(() => askHost(task), signal);
    const saved = await platform.download(file, signal);
    if (!saved) return { state: 'cancelled' };
    await writeSession({ exportDownload: saved.id });
    return { state: 'saved', fileName: saved.fileName, kind: task.kind, uncut };
  } catch (error) {
    return { state: 'failed', fault: toFault(error) };
  }
}

async function askHost(task: ExportTask): Promise<MadeFile> {
  try {
    await platform.openHost();
    return await makeFile.send(task);
  } catch (error) {
    const isAnswer = error instanceof DigspotError && error.code !== 'unreachable';
    throw isAnswer ? error : new Interruption('died');
  }
}

async function reveal(): Promise<void> {
  const { exportDownload } = await readSession();
  if (exportDownload !== null) platform.showDownload(exportDownload);
}
