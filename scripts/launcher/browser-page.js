// @ts-check
import { setTimeout as sleep } from 'node:timers/promises';

const ATTEMPTS = 100;
const RETRY_MS = 100;

/**
 * Opens a page out of sight, runs `expression` in it as if the user had clicked, and closes it again.
 * @param {import('./devtools-pipe.js').Send} send
 * @param {string} url
 * @param {string} expression It throws until the page has loaded, and is then tried again.
 * @returns {Promise<boolean>} Whether it ever ran through.
 */
export async function runInPage(send, url, expression) {
  const { targetId } = await send('Target.createTarget', { url, background: true });
  try {
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    const request = { expression, userGesture: true, awaitPromise: true };
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      await sleep(RETRY_MS);
      const answer = await send('Runtime.evaluate', request, sessionId).catch(() => undefined);
      if (answer && !answer.exceptionDetails) return true;
    }
    return false;
  } finally {
    await send('Target.closeTarget', { targetId });
  }
}
