// WebKitGTK through its WebDriver, which Debian has as webkit2gtk-driver. It needs a display.
import { spawn } from 'node:child_process';
import { until } from './extension.ts';
import { freePort } from './firefox-window.ts';

/** Gives the few calls of a Puppeteer page that the tests use. */
export async function launchWebKit(program) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  async function send(method, path, body?) {
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await until('WebKit’s driver', () => send('GET', 'status').catch(() => undefined));
  const { sessionId } = await send('POST', 'session', { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const post = (path, body = {}) => send('POST', `session/${sessionId}/${path}`, body);
  return {
    page: {
      goto: (url) => post('url', { url }),
      reload: () => post('refresh'),
      evaluate: (work, ...args) => post('execute/sync', { script: `return (${work})(...arguments)`, args }),
      async click(selector) {
        // The driver refuses to click an SVG group, so the mouse goes to its middle.
        const { x, y, width, height } = await this.evaluate(
          (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
          selector,
        );
        const actions = [
          { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        await post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
    },
    async close() {
      await send('DELETE', `session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
