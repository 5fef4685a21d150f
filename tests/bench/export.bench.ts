// From the click on the popup's "Make cards" to the PDF on the disk, in a real browser with a fresh profile.
import { button } from '../browser/support/cards.ts';
import { launch } from '../browser/support/extension.ts';
import { readSheets } from '../support/pdf-cards.ts';
import { percentile, printTable } from './measure.ts';
import { cpuSecondsOf } from './processes.ts';

const PROFILES = 5;
const MOST_SECONDS = 5;
const MOST_MEGABYTES = 2;

async function makeCards(extension, popup) {
  const make = button(popup, 'Make cards');
  await make.click({ trial: true });
  const cpuBefore = await cpuSecondsOf(extension);
  const start = performance.now();
  await make.click();
  const { bytes } = await extension.download(/pdf$/);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, cpu: (await cpuSecondsOf(extension)) - cpuBefore, bytes };
}

const [fresh, stored] = [[], []];
for (let profile = 0; profile < PROFILES; profile++) {
  const extension = await launch({ locale: 'en-GB' });
  try {
    const popup = await extension.openPopup();
    fresh.push(await makeCards(extension, popup));
    stored.push(await makeCards(extension, popup));
  } finally {
    await extension.close();
  }
}

async function row(name, runs) {
  const seconds = runs.map((run) => run.seconds);
  const sheets = await readSheets(runs[0].bytes);
  return {
    case: name,
    cards: sheets.flatMap(({ cards }) => cards).length,
    sheets: sheets.length,
    'median s': percentile(seconds, 0.5).toFixed(2),
    'worst s': Math.max(...seconds).toFixed(2),
    'median CPU s': percentile(
      runs.map(({ cpu }) => cpu),
      0.5,
    ).toFixed(2),
    MB: (runs[0].bytes.length / 1e6).toFixed(2),
  };
}

printTable(`Click to saved PDF, ${PROFILES} runs (target: ${MOST_SECONDS} s and ${MOST_MEGABYTES} MB)`, [
  await row('Default deck, fresh profile', fresh),
  await row('Baseline: the same, already laid out', stored),
]);
