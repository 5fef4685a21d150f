// The memory that a backup and a restore take above the idle browser, at two sizes. The pictures are noise of
// 3 MB each, which no zip can shrink.
import { createHash, randomBytes } from 'node:crypto';
import { createWriteStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { button, openBoard } from '../browser/support/board.ts';
import { launch, until } from '../browser/support/extension.ts';
import { printTable } from './measure.ts';
import { cpuSecondsOf, megabytesOf, peakMegabytesOf } from './processes.ts';

const PICTURE_MEGABYTES = 3;
const IDLE_CPU_SECONDS = 0.5;
const TARGET = 200;

/** Its one deck is set aside, so that no view draws the pictures. */
async function writeBackup(path, megabytes) {
  const file = createWriteStream(path);
  const zip = new Zip((_error, chunk, isLast) => (isLast ? file.end(chunk) : file.write(chunk)));
  async function add(name, bytes) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
    await new Promise((written) => file.write('', written));
  }
  const png = createCanvas(8, 8).toBuffer('image/png');
  const ids = [];
  while (ids.length * PICTURE_MEGABYTES < megabytes) {
    const bytes = Buffer.concat([png, randomBytes(PICTURE_MEGABYTES * 2 ** 20)]);
    ids.push(createHash('sha256').update(bytes).digest('hex'));
    await add(`pictures/${ids.at(-1)}`, bytes);
  }
  await add('decks/1.json', strToU8(JSON.stringify({ ids })));
  await add('digspot-backup.json', strToU8('{"format":"digspot-backup","version":1,"storage":{}}'));
  zip.end();
  await finished(file);
}

/** The advice is still being proven when the panel opens, and its workers end ten seconds later. */
async function untilIdle(extension) {
  for (let before = 0, now = 1; now - before > IDLE_CPU_SECONDS; now = await cpuSecondsOf(extension)) {
    before = await cpuSecondsOf(extension);
    await sleep(12_000);
  }
}

async function aboveIdle(extension, work) {
  const page = await openBoard(extension);
  await button(page, 'Settings').click();
  await untilIdle(extension);
  const idle = await megabytesOf(extension);
  const { peak } = await peakMegabytesOf(extension, () => work(page));
  return Math.round(peak - idle);
}

async function measure(megabytes) {
  const extension = await launch();
  try {
    const path = join(extension.folder, 'backup.zip');
    await writeBackup(path, megabytes);
    const restore = await aboveIdle(extension, async (page) => {
      await page.getByRole('dialog').locator('input[type=file]').setInputFiles(path);
      await page.getByText('The backup is restored.').waitFor({ timeout: 600_000 });
    });
    await extension.restart();
    const isWhole = (name) =>
      name.endsWith('.zip') && statSync(join(extension.downloads, name)).size > megabytes * 2 ** 20;
    const backUp = await aboveIdle(extension, async (page) => {
      await button(page, 'Back up everything').click();
      await button(page, 'Back up everything').waitFor({ timeout: 600_000 });
      await until('the backup', () => readdirSync(extension.downloads).some(isWhole));
    });
    return { 'File, MB': megabytes, 'Backup, MB': backUp, 'Restore, MB': restore, Target: TARGET };
  } finally {
    await extension.close();
  }
}

printTable('Peak memory above idle', [await measure(300), await measure(1200)]);
