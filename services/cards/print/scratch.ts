// An export's files on the browser's private disk. A Blob would stay in memory, and a zip can take gigabytes.

import { DigspotError } from '../../../engine/shared/errors.ts';

type Produce = (append: (bytes: Uint8Array) => void) => Promise<void>;

export interface Scratch {
  /** A new file of all that `produce` appends. Only in a worker. */
  write(produce: Produce): Promise<Blob>;
}

/** What a worker has, and TypeScript's library for documents lacks. */
declare global {
  interface FileSystemFileHandle {
    createSyncAccessHandle(): Promise<{ write(bytes: Uint8Array): number; close(): void }>;
  }
}

const FOLDER = 'exports';
/** No download takes longer, so an older folder was left by a browser that closed. */
const STALE_MS = 60 * 60 * 1000;

export function newScratchName(): string {
  return `${Date.now()}-${crypto.randomUUID()}`;
}

async function exportsFolder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER, { create: true });
}

export async function openScratch(name: string): Promise<Scratch> {
  // Firefox gives a private window no disk.
  const all = await exportsFolder().catch(() => undefined);
  if (!all) return { write: writeInMemory };
  for await (const other of all.keys()) {
    if (Date.now() - Number.parseInt(other, 10) > STALE_MS) await removeScratch(other);
  }
  const folder = await all.getDirectoryHandle(name, { create: true });
  return {
    write: (produce) =>
      writeOnDisk(folder, produce).catch((error: unknown) => {
        const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
        throw isFull ? diskFull() : error;
      }),
  };
}

/** What is still open, or was never made, is left to a later export. */
export async function removeScratch(name: string): Promise<void> {
  await exportsFolder()
    .then((all) => all.removeEntry(name, { recursive: true }))
    .catch(() => {});
}

async function writeOnDisk(folder: FileSystemDirectoryHandle, produce: Produce): Promise<Blob> {
  const file = await folder.getFileHandle(crypto.randomUUID(), { create: true });
  const access = await file.createSyncAccessHandle();
  try {
    await produce((bytes) => {
      if (access.write(bytes) !== bytes.length) throw diskFull();
    });
  } finally {
    access.close();
  }
  return file.getFile();
}

async function writeInMemory(produce: Produce): Promise<Blob> {
  const parts: Blob[] = [];
  await produce((bytes) => parts.push(new Blob([bytes.slice()])));
  return new Blob(parts);
}

function diskFull(): DigspotError {
  return new DigspotError('download-no-space', 'export: the disk has no room left');
}
