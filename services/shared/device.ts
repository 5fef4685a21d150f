/**
 * The megabytes that one job may take. A phone gives no warning: it ends a page that takes too much, and an
 * iPhone does so from 384 MB. Only Chromium tells how many gigabytes the device has.
 */
export function jobMegabytes(): number {
  const { userAgent, deviceMemory = 0 }: { userAgent: string; deviceMemory?: number } = navigator;
  if (!/Android|iPhone|iPad|Mobile/.test(userAgent)) return Number.POSITIVE_INFINITY;
  return deviceMemory >= 4 ? 384 : 128;
}
