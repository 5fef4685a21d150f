// What all the browser's processes use together.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_MS = 100;

function kilobytesOf(id, file, field) {
  if (!existsSync('/proc')) return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${id}`]));
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${id}/${file}`, 'utf8'))[1]);
}

async function sumOf(extension, file, field) {
  const { processInfo } = await extension.cdp.send('SystemInfo.getProcessInfo');
  // A process may end between the list and the reading.
  const sizes = await Promise.allSettled(processInfo.map(async ({ id }) => kilobytesOf(id, file, field)));
  return sizes.reduce((sum, { value = 0 }) => sum + value, 0) / 1024;
}

/** The proportional set size, which Linux alone reports. Elsewhere it is the resident size, and higher. */
export function megabytesOf(extension) {
  return sumOf(extension, 'smaps_rollup', 'Pss');
}

/**
 * The highest `megabytesOf` while `work` runs. Reading that stalls the browser, so it is read only when the
 * resident size, which is cheap, is at a new height.
 */
export async function peakMegabytesOf(extension, work) {
  let [isDone, height, peak] = [false, 0, 0];
  const working = work().finally(() => {
    isDone = true;
  });
  const sampling = async () => {
    for (; !isDone; await sleep(SAMPLE_MS)) {
      const resident = await sumOf(extension, 'status', 'VmRSS');
      if (resident > height) [height, peak] = [resident, Math.max(peak, await megabytesOf(extension))];
    }
  };
  const [result] = await Promise.all([working, sampling()]);
  return { result, peak };
}

/** Unlike the clock, it hardly depends on what else the machine is doing. */
export async function cpuSecondsOf(extension) {
  const { processInfo } = await extension.cdp.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}
