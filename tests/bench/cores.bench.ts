// Laying out and saving 183 cards of 14, with the whole browser held to one core and to two. Linux only.
import { execFileSync } from 'node:child_process';
import { button } from '../browser/support/cards.ts';
import { launch } from '../browser/support/extension.ts';
import { percentile, printTable } from './measure.ts';

const TARGET = 1.7;
const ROUNDS = 3;

async function secondsOn(cores) {
  // The browser inherits this process's cores.
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', `0-${cores - 1}`, `${process.pid}`]);
  const extension = await launch();
  try {
    const popup = await extension.openPopup();
    await popup.getByRole('combobox').first().selectOption('14');
    await button(popup, 'Make cards').click({ trial: true });
    const start = performance.now();
    await button(popup, 'Make cards').click();
    await extension.download(/pdf$/);
    return (performance.now() - start) / 1000;
  } finally {
    await extension.close();
  }
}

const [one, two] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  one.push(await secondsOn(1));
  two.push(await secondsOn(2));
}
const [slow, fast] = [one, two].map((runs) => percentile(runs, 0.5));
printTable(`Click to saved PDF of 183 cards, median of ${ROUNDS} (target: ${TARGET} times)`, [
  { 'One core, s': slow.toFixed(1), 'Two cores, s': fast.toFixed(1), Times: (slow / fast).toFixed(2) },
]);
