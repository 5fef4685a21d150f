import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const temporaryFolder = (prefix) => mkdtempSync(join(tmpdir(), prefix));

/** A browser's helpers write their caches for a moment after it has gone, and `rmSync` does not look again. */
export const removeFolder = (folder) => rm(folder, { recursive: true, force: true, maxRetries: 10 });
