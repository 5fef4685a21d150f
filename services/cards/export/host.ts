// The compute host's part of an export: it makes the file, and holds it until the background wants it no more.

import type { ExportProgress, UncutPhotos } from '../../../engine/cards/document/export.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { Host } from '../../shared/compute/host.ts';
import { type ExportTask, type MadeFile, makeFile, reportExport } from './messages.ts';

/** Each report also wakes a background worker that was stopped, and learns of a cancellation. */
const REPORT_MS = 200;

export type MakeExport = Job<ExportTask, { file: File; uncut?: UncutPhotos }, ExportProgress>;

export function serveExports(hold: Host['hold'], make: MakeExport): void {
  const files = new Map<string, Promise<MadeFile>>();

  async function begin(task: ExportTask): Promise<MadeFile> {
    const stop = new AbortController();
    const { signal } = stop;
    let progress: ExportProgress = { stage: 'layout', done: 0, total: 0 };
    const timer = setInterval(async () => {
      const isWanted = await reportExport.send({ id: task.id, progress }).catch(() => true);
      if (!isWanted) stop.abort();
    }, REPORT_MS);
    const release = hold();
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      files.delete(task.id);
      release();
    });

    const report = (latest: ExportProgress): void => {
      progress = latest;
    };
    const { file, uncut } = await make(task, { signal, report });
    signal.throwIfAborted();
    report({ stage: 'saving', done: 0, total: 0 });
    const url = URL.createObjectURL(file);
    signal.addEventListener('abort', () => URL.revokeObjectURL(url));
    return { url, fileName: file.name, uncut };
  }

  makeFile.handle((task) => {
    const file = files.get(task.id) ?? begin(task);
    files.set(task.id, file);
    return file;
  });
}
