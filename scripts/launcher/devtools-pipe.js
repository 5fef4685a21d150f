// @ts-check

/** @typedef {(method: string, params?: object, sessionId?: string) => Promise<Record<string, string>>} Send */

/**
 * Speaks the DevTools protocol over `--remote-debugging-pipe`: JSON messages, each ended by a zero byte.
 * @param {import('node:stream').Writable} toBrowser
 * @param {import('node:stream').Readable} fromBrowser
 * @returns {Send}
 */
export function connectPipe(toBrowser, fromBrowser) {
  /** @type {Map<number, (answer: { result: Record<string, string>, error?: { message: string } }) => void>} */
  const waiting = new Map();
  let unfinished = '';
  fromBrowser.setEncoding('utf8').on('data', (chunk) => {
    const messages = (unfinished + chunk).split('\0');
    unfinished = messages.pop() ?? '';
    for (const answer of messages.map((text) => JSON.parse(text))) waiting.get(answer.id)?.(answer);
  });
  // A broken pipe means that the browser has quit, which its exit reports better.
  for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => {});

  return (method, params, sessionId) =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1;
      waiting.set(id, ({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result)));
      toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
}
