// The proportional set size of all the browser's processes, which Linux alone reports. Elsewhere it is their
// resident size, and higher.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function kilobytesOf(id) {
  if (!existsSync('/proc')) return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${id}`]));
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
}

export async function megabytesOf(extension) {
  const { processInfo } = await extension.cdp.send('SystemInfo.getProcessInfo');
  // A process may end between the list and the reading.
  const sizes = await Promise.allSettled(processInfo.map(async ({ id }) => kilobytesOf(id)));
  return sizes.reduce((sum, { value = 0 }) => sum + value, 0) / 1024;
}
