import { filledCells } from '../../../../engine/cards/lists/table.ts';
import { checkLimit, LIMITS } from '../../../../engine/shared/limits.ts';
import { splitLines } from '../../../../engine/shared/text.ts';

/** A folder with more files than this is refused without being walked to its end. */
const MOST_FILES = 6 * LIMITS.symbols;

/** The files of a drop or a paste, with those inside its folders. Call it during the event: the data ends with it. */
export async function filesOf(transfer: DataTransfer): Promise<File[]> {
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files: File[] = [];
  for (const { entry, file } of items) {
    if (entry && isFolder(entry)) await collect(entry, files);
    else if (file) files.push(file);
  }
  return files;
}

// Chromium does not expose the classes of entries, so `instanceof` cannot tell them apart.
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function collect(folder: FileSystemDirectoryEntry, files: File[]): Promise<void> {
  const reader = folder.createReader();
  // Each call yields only the next hundred or so.
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch) {
      if (isFolder(entry)) await collect(entry, files);
      if (!isFile(entry)) continue;
      const file = await new Promise<File>((...ends) => entry.file(...ends));
      // Named by its path, as a name list may tell two files apart by their folders.
      files.push(new File([file], entry.fullPath.slice(1)));
    }
    if (files.length > MOST_FILES) checkLimit('symbols', files.length, folder.name);
  }
}

/** Whether a clipboard's text only says where its files are. Word and spreadsheets add a picture of their text. */
export function onlyNamesFiles(text: string, files: readonly File[]): boolean {
  const isName = (line: string): boolean =>
    /^(\w+:)?[/\\]|^data:/.test(line) ||
    files.some(({ name }) => name === line || name.startsWith(`${line}.`));
  return filledCells(splitLines(text)).every((line) => isName(line.trim()));
}
