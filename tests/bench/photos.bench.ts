// Imports 57 photos of 12 megapixels into the real panel, as files and as one zip. Memory is the proportional set
// size of all the browser's processes, which Linux alone reports; elsewhere it is their resident size, and higher.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { launch } from '../browser/support/extension.ts';
import { symbolsOn, writeFolder } from '../browser/support/symbols.ts';
import { drawing, photo, withGrain } from '../support/pictures.ts';
import { percentile, printTable } from './measure.ts';

const PHOTOS = 57;
const [WIDTH, HEIGHT] = [4000, 3000];
const MEGABYTE = 2 ** 20;
const SAMPLE_MS = 200;

/** Grain takes long to draw, so one sheet of it lies over every scene. */
async function drawPhotos() {
  const grain = withGrain(drawing(WIDTH, HEIGHT, 'grey'), 60);
  const canvas = drawing(WIDTH, HEIGHT);
  const photos = {};
  for (let number = 1; number <= PHOTOS; number++) {
    canvas.width = WIDTH;
    const context = canvas.getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(photo(WIDTH / 5, HEIGHT / 5, number), 0, 0, WIDTH, HEIGHT);
    context.globalAlpha = 0.2;
    context.drawImage(grain, 0, 0);
    photos[`IMG_${number}.JPG`] = await canvas.encode('jpeg', 90);
  }
  return photos;
}

function kilobytesOf(id) {
  if (!existsSync('/proc')) return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${id}`]));
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
}

async function megabytesOf(extension) {
  const { processInfo } = await extension.cdp.send('SystemInfo.getProcessInfo');
  // A process may end between the list and the reading.
  const sizes = await Promise.allSettled(processInfo.map(async ({ id }) => kilobytesOf(id)));
  return sizes.reduce((sum, { value = 0 }) => sum + value, 0) / 1024;
}

async function processorSeconds(extension) {
  const { processInfo } = await extension.cdp.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Runs in the panel. Notes how long each frame takes, and each step that the progress bar shows. */
function watchPanel() {
  window.watched = { frames: [], steps: [] };
  let last = performance.now();
  const onFrame = () => {
    window.watched.frames.push(performance.now() - last);
    window.watched.steps.push(document.querySelector('.symbols-view progress')?.value);
    last = performance.now();
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
}

async function measure(label, files) {
  const extension = await launch();
  const { paths } = writeFolder(extension, 'photos', files);
  const page = await extension.openPanel({ tab: 'cards' });
  const symbols = symbolsOn(page);
  await symbols.view.getByText(/smallest symbol/).waitFor();
  const memory = [await megabytesOf(extension)];
  let isDone = false;
  const sampling = (async () => {
    for (; !isDone; await sleep(SAMPLE_MS)) memory.push(await megabytesOf(extension));
  })();
  // tsx wraps named functions in `__name`, which the page lacks.
  await page.evaluate(`{ const __name = (value) => value; (${watchPanel})(); }`);

  const processorBefore = await processorSeconds(extension);
  const start = performance.now();
  const seconds = () => ((performance.now() - start) / 1000).toFixed(1);
  const { text } = await symbols.pick(paths);
  if (text !== `Added ${PHOTOS} symbols.`) throw new Error(text);
  const imported = seconds();
  const processor = (await processorSeconds(extension)) - processorBefore;
  await symbols.view
    .locator('img')
    .nth(PHOTOS - 1)
    .waitFor({ state: 'attached' });
  await page.getByRole('button', { name: 'Save PDF' }).click();
  const pdf = await extension.download(/\.pdf$/);
  const saved = seconds();
  const { frames, steps } = await page.evaluate('window.watched');
  isDone = true;
  await sampling;
  await extension.close();
  return {
    'given as': label,
    'import s': imported,
    'its CPU s': processor.toFixed(1),
    'to saved PDF s': saved,
    'PDF MB': (pdf.bytes.length / MEGABYTE).toFixed(1),
    'progress steps': new Set(steps).size - 1,
    'MB before': Math.round(memory[0]),
    'peak MB': Math.round(Math.max(...memory)),
    'frame p99 ms': Math.round(percentile(frames, 0.99)),
    'longest frame ms': Math.round(Math.max(...frames)),
  };
}

const photos = await drawPhotos();
const zip = zipSync(photos, { level: 0 });
printTable(`${PHOTOS} photos of 12 megapixels, ${Math.round(zip.length / MEGABYTE)} MB in all`, [
  await measure('files', photos),
  await measure('one zip', { 'photos.zip': zip }),
]);
