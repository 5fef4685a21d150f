import { browser } from 'wxt/browser';
import { DigspotError, toFault } from '../../../engine/shared/errors.ts';
import type { Download, FinishedFile } from './interface.ts';

const POLL_MS = 50;

/** Saves the file, or joins the download that an earlier background worker began. Null if it is cancelled. */
export async function download(file: FinishedFile, signal: AbortSignal): Promise<Download | null> {
  const [begun] = await browser.downloads.search({ url: file.url });
  signal.throwIfAborted();
  const id = begun?.id ?? (await begin(file));
  if (id === null) return null;
  while (!signal.aborted) {
    const [item] = await browser.downloads.search({ id });
    if (!item || item.error === 'USER_CANCELED') return null;
    if (item.state === 'complete')
      return { id, fileName: item.filename.split(/[/\\]/).at(-1) ?? file.fileName };
    if (item.state === 'interrupted') throw failure(item.error ?? item.state);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  await browser.downloads.cancel(id);
  return null;
}

async function begin({ url, fileName }: FinishedFile): Promise<number | null> {
  try {
    return await browser.downloads.download({ url, filename: fileName });
  } catch (error) {
    const cause = toFault(error).message;
    // This is how Firefox tells that its "Save as" dialog was closed.
    if (/cancel/i.test(cause)) return null;
    throw failure(cause);
  }
}

function failure(cause: string): DigspotError {
  const code = cause === 'FILE_NO_SPACE' ? 'download-no-space' : 'download-failed';
  return new DigspotError(code, `download: ${cause}`, { cause });
}
