// Reads a zip where it lies, one file at a time. The declared sizes are checked before anything is unpacked, and
// zip.js drops a file that outgrows its own, so memory is bounded by the caller's limits.
import {
  BlobReader,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { DigspotError } from './errors.ts';
import { checkZipLimits, damagedZip, type ZipLimits } from './zip-limits.ts';

export interface ZipFile {
  /** With its folders, separated by `/`. */
  readonly name: string;
  /** The bytes of a name that the zip does not mark as Unicode. */
  readonly unmarkedName?: Uint8Array;
  /** Unpacked, in bytes. `read` never yields more. */
  readonly size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

/** The files of a zip, without its folders. */
export async function openZip(zip: Blob, limits: ZipLimits): Promise<ZipFile[]> {
  // No name becomes a path on a disk, so none is unsafe. fflate's streamed zips have other flags in their
  // directory than before each file, and the checksum tells whether a file is whole.
  const options = {
    useWebWorkers: false,
    checkCrc32: true,
    checkLocalDirectory: false,
    filenameValidation: 'tolerant',
  } as const;
  const files: ZipFile[] = [];
  let [count, bytes] = [0, 0];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), options).getEntriesGenerator()) {
      bytes += entry.uncompressedSize;
      checkZipLimits(++count, bytes, limits);
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      files.push({
        name: entry.filename.replaceAll('\\', '/'),
        unmarkedName: entry.filenameUTF8 ? undefined : entry.rawFilename,
        size: entry.uncompressedSize,
        read: () => unpack(entry),
      });
    }
  } catch (error) {
    throw error instanceof DigspotError ? error : damagedZip();
  }
  return files;
}

async function unpack(entry: FileEntry): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.encrypted) throw new DigspotError('zip-encrypted', 'zip: it is locked with a password');
  return entry.getData(new Uint8ArrayWriter()).catch((error: Error) => {
    if (error.message !== ERR_UNSUPPORTED_COMPRESSION) throw damagedZip();
    throw new DigspotError(
      'zip-method',
      `zip: compression method ${entry.compressionMethod} is not supported`,
    );
  });
}
