// Ink, ratio and time of each layout method. Each row runs cold in a process of its own, and is then
// judged by the tests' independent checker. 'random' is the baseline.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildDeck, layoutDeck } from '../../engine/index.ts';
import { checkDeck, measureCards, sizeSpans } from '../engine/cards/layout/checker.ts';
import { BENCHMARK_NAMES, BENCHMARK_OPTIONS, emojiMask, heldOutNames } from '../fixtures/emoji-masks.ts';
import { mean, printTable, timed } from './measure.ts';

const METHODS = ['packed', 'power', 'voronoi', 'random'];
const percent = (share) => (100 * share).toFixed(1);

function measureHere({ symbolsPerCard, names, change }) {
  const deck = buildDeck({ kind: 'classic', symbolsPerCard });
  const masks = names.map((name) => emojiMask(name));
  const options = { ...BENCHMARK_OPTIONS, ...change };
  const before = process.cpuUsage();
  const { result: cards, ms } = timed(() => layoutDeck(deck, masks, options));
  const { user, system } = process.cpuUsage(before);
  const { inks, ratios } = measureCards(cards, masks, options);
  const { gap, margin, nested } = checkDeck(cards, masks, options);
  return {
    'ink %': percent(mean(inks)),
    'emptiest %': percent(Math.min(...inks)),
    ratio: mean(ratios).toFixed(2),
    seconds: (ms / 1000).toFixed(2),
    'CPU seconds': ((user + system) / 1e6).toFixed(2),
    'least span': Math.min(...sizeSpans(cards, masks)).toFixed(2),
    'gap mm': gap.toFixed(2),
    'margin mm': margin.toFixed(2),
    nested,
  };
}

function table(title, symbolsPerCard, names, changes) {
  const rows = changes.map((change) => {
    const script = [
      ...process.execArgv,
      fileURLToPath(import.meta.url),
      JSON.stringify({ symbolsPerCard, names, change }),
    ];
    return { ...change, ...JSON.parse(execFileSync(process.execPath, script)) };
  });
  printTable(title, rows);
}

if (process.argv[2]) console.log(JSON.stringify(measureHere(JSON.parse(process.argv[2]))));
else {
  const methods = METHODS.map((method) => ({ method }));
  console.log('95 mm circles, margin 2 mm, gap 1.5 mm. A span is a symbol’s largest size over its smallest.');
  table(
    'The benchmark deck, 57 cards of 8 (targets for packed: ink 54%, emptiest 44%, ratio 1.7, 3 s)',
    8,
    BENCHMARK_NAMES,
    methods,
  );
  table(
    'The same, with turns held to 30° (target for packed: ink 52%)',
    8,
    BENCHMARK_NAMES,
    methods.map((method) => ({ ...method, maxTurn: 30 })),
  );
  table('57 cards of 8, held-out symbols', 8, heldOutNames(57), methods);
  table(
    '183 cards of 14, the benchmark symbols and 126 more',
    14,
    [...BENCHMARK_NAMES, ...heldOutNames(126)],
    methods,
  );
  table('The benchmark symbols, packed, on other shapes and seeds', 8, BENCHMARK_NAMES, [
    { shape: 'circle', seed: 1 },
    { shape: 'rectangle', seed: 2 },
    { shape: 'hexagon', seed: 3 },
  ]);
}
