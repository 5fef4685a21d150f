import { afterAll, expect, onTestFinished } from 'vitest';
import { launch } from './extension.ts';
import { clickByTouch, launchWebPage, partsOf, untilKept } from './web-page.ts';

let shared = null;
afterAll(() => shared?.close());

/**
 * A browser with an empty Digspot. The tests of a file share one, but for those that give options. In the project
 * `phone` it has the web page in place of the extension, is worked by touch, and has gone offline after one visit.
 */
export async function launchForTest(options?) {
  if (process.env.DIGSPOT_TEST_TARGET === 'phone') return launchOfflinePhone(options);
  if (options) {
    const extension = await launch(options);
    onTestFinished(() => extension.close());
    return extension;
  }
  await shared?.reset();
  shared ??= await launch();
  onTestFinished(() => expect(shared.errors.splice(0), 'uncaught errors').toEqual([]));
  return shared;
}

export async function launchWebForTest(options?) {
  const web = await launchWebPage(options);
  onTestFinished(() => web.close());
  return web;
}

async function launchOfflinePhone(options) {
  const web = await launchWebForTest(options);
  // The page's script would store a floor and a deck, and the tests expect a new profile.
  const page = await web.context.newPage();
  await page.goto(`${web.host.address}LICENSE.txt`);
  await page.evaluate(async (files) => {
    await navigator.serviceWorker.register('service-worker.js');
    if (!navigator.serviceWorker.controller)
      await new Promise((claimed) => navigator.serviceWorker.addEventListener('controllerchange', claimed));
    await fetch(files[0]);
    localStorage.setItem('digspot-backup-due', 'Infinity');
  }, partsOf(web.host.files).cards);
  await untilKept(page, web.host, 'cards');
  clickByTouch(page);
  await page.close();
  web.host.goOffline();
  return web;
}
