// What all the browser's processes use together.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function kilobytesOf(id) {
  if (!existsSync('/proc')) return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${id}`]));
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
}

/** The proportional set size, which Linux alone reports. Elsewhere it is the resident size, and higher. */
export async function megabytesOf(extension) {
  const { processInfo } = await extension.cdp.send('SystemInfo.getProcessInfo');
  // A process may end between the list and the reading.
  const sizes = await Promise.allSettled(processInfo.map(async ({ id }) => kilobytesOf(id)));
  return sizes.reduce((sum, { value = 0 }) => sum + value, 0) / 1024;
}

/** Unlike the clock, it hardly depends on what else the machine is doing. */
export async function cpuSecondsOf(extension) {
  const { processInfo } = await extension.cdp.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}
