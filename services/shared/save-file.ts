/** The download has long begun by then. */
const URL_LIFE_MS = 60_000;

/** Saves a file from a page that stays open. The browser makes the name safe for the disk. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}
