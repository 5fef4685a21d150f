import { until } from './extension.ts';

async function targetsOf(extension, type) {
  const { targetInfos } = await extension.cdp.send('Target.getTargets');
  return targetInfos.filter((target) => target.type === type && target.url.startsWith(extension.url('')));
}

/** Stops the background service worker, as the browser does when it likes. */
export async function stopBackground(extension) {
  const [{ targetId }] = await targetsOf(extension, 'service_worker');
  await extension.cdp.send('Target.closeTarget', { targetId });
}

/** Closes the offscreen document from outside, with its workers. */
export async function killHost(extension) {
  const host = await extension.page('offscreen.html');
  const closed = host.waitForEvent('close');
  await host.evaluate(() => void setTimeout(() => window.close()));
  await closed;
}

/** Ends one lane's worker between two slices of its work, with no word to the host. */
export async function killWorker(extension, lane) {
  const host = await extension.page('offscreen.html');
  const worker = await until(`the ${lane} worker`, async () => {
    const names = await Promise.all(
      host.workers().map((worker) => worker.evaluate('self.name').catch(() => '')),
    );
    return host.workers()[names.indexOf(lane)];
  });
  const closed = worker.waitForEvent('close');
  await worker.evaluate('void setTimeout(() => self.close())');
  await closed;
}
