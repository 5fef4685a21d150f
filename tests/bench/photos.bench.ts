// Imports 31 photos of 12 megapixels into the real panel, and waits for their cuts. The baseline cancels those.
import { launch } from '../browser/support/extension.ts';
import { symbolsOn, writeFolder } from '../browser/support/symbols.ts';
import { drawing, portrait, withGrain } from '../support/pictures.ts';
import { percentile, printTable } from './measure.ts';
import { cpuSecondsOf, megabytesOf, peakMegabytesOf } from './processes.ts';

const PHOTOS = 31;
const [WIDTH, HEIGHT] = [4000, 3000];
const MEGABYTE = 2 ** 20;
const PATIENCE_MS = 600_000;

/** Grain takes long to draw, so one sheet of it lies over every scene. */
async function drawPhotos() {
  const grain = withGrain(drawing(WIDTH, HEIGHT, 'grey'), 60);
  const canvas = drawing(WIDTH, HEIGHT);
  const photos = {};
  for (let number = 1; number <= PHOTOS; number++) {
    canvas.width = WIDTH;
    const context = canvas.getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(
      portrait(WIDTH / 5, HEIGHT / 5, { seed: number, colour: `hsl(${180 + number * 7} 80% 60%)` }),
      0,
      0,
      WIDTH,
      HEIGHT,
    );
    context.globalAlpha = 0.2;
    context.drawImage(grain, 0, 0);
    photos[`IMG_${number}.JPG`] = await canvas.encode('jpeg', 90);
  }
  return photos;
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

async function makeDeck(extension, page, paths, afterImport) {
  const symbols = symbolsOn(page);
  const cpuBefore = await cpuSecondsOf(extension);
  const start = performance.now();
  const seconds = () => ((performance.now() - start) / 1000).toFixed(1);
  const cpu = async () => ((await cpuSecondsOf(extension)) - cpuBefore).toFixed(1);
  const { text } = await symbols.pick(paths);
  if (!text.startsWith(`Added ${PHOTOS} symbols.`)) throw new Error(text);
  const imported = { 'import s': seconds(), 'its CPU s': await cpu() };
  page.setDefaultTimeout(PATIENCE_MS);
  await afterImport(symbols);
  await symbols.cutsEnded();
  const cut = { 'all cut s': seconds(), 'CPU s by then': await cpu() };
  await page.getByRole('button', { name: 'Save PDF' }).click();
  const { bytes } = await extension.download(/\.pdf$/);
  return { ...imported, ...cut, 'to saved PDF s': seconds(), 'PDF MB': (bytes.length / MEGABYTE).toFixed(1) };
}

async function measure(label, files, afterImport) {
  const extension = await launch();
  const { paths } = writeFolder(extension, 'photos', files);
  const page = await extension.openPanel({ tab: 'cards' });
  await symbolsOn(page)
    .view.getByText(/smallest symbol/)
    .waitFor();
  // The built-in deck is laid out while a person picks files.
  await page.locator('.card-grid li[aria-busy="true"]').first().waitFor({ state: 'detached' });
  await page.waitForTimeout(1000);
  const before = await megabytesOf(extension);
  // tsx wraps named functions in `__name`, which the page lacks.
  await page.evaluate(`{ const __name = (value) => value; (${watchPanel})(); }`);
  const { result, peak } = await peakMegabytesOf(extension, () =>
    makeDeck(extension, page, paths, afterImport),
  );
  const { frames, steps } = await page.evaluate('window.watched');
  await extension.close();
  return {
    photos: label,
    ...result,
    'progress steps': new Set(steps).size - 1,
    'MB before': Math.round(before),
    'peak MB': Math.round(peak),
    'frame p99 ms': Math.round(percentile(frames, 0.99)),
    'longest frame ms': Math.round(Math.max(...frames)),
  };
}

const photos = await drawPhotos();
printTable(`${PHOTOS} photos of 12 megapixels`, [
  await measure('cut out', photos, () => {}),
  await measure('baseline: left round', photos, (symbols) => symbols.button('Cancel').click()),
]);
