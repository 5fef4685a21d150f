/**
 * The megabytes that one job may take. A phone gives no warning: it ends a page that takes too much, and an
 * iPhone does so from 384 MB. Only Chromium tells how many gigabytes the device has.
 */
export function jobMegabytes(): number {
  const { userAgent, deviceMemory = 0 }: { userAgent: string; deviceMemory?: number } = navigator;
  if (!/Android|iPhone|iPad|Mobile/.test(userAgent)) return Number.POSITIVE_INFINITY;
  return deviceMemory >= 4 ? 384 : 128;
}

/** More would leave other programs no core, and gain little. */
const MOST_WORKERS = 6;

/** How many workers of that size can work at once: one a core, within a quarter of the device's memory. */
export function workersFor(megabytes: number): number {
  const { hardwareConcurrency, deviceMemory = 4 }: { hardwareConcurrency: number; deviceMemory?: number } =
    navigator;
  const room = Math.min(jobMegabytes(), (deviceMemory * 1024) / 4);
  return Math.max(1, Math.min(MOST_WORKERS, hardwareConcurrency, Math.floor(room / megabytes)));
}
