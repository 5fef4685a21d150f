// WebKitGTK's own browser, with a profile on disk. Its WebDriver has only private windows, whose IndexedDB takes no
// pictures. So the page runs in a frame of another, which fetches what to do from the test.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { openDesktop } from './desktop.ts';

/** Debian has it in libwebkit2gtk-4.1-0. */
export const WEBKIT = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
  .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1', 'MiniBrowser'))
  .find(existsSync);

const driver = (
  port,
) => `<body style="margin:0"><iframe style="width:100vw;height:100vh;border:0"></iframe><script>
  const frame = document.querySelector('iframe');
  const load = (go) => new Promise((loaded) => { frame.onload = () => loaded(); go(); });
  (async () => {
    for (let answer = {}; ; ) {
      const asked = await fetch('http://127.0.0.1:${port}', { method: 'POST', body: JSON.stringify(answer) });
      const script = await asked.text();
      try { answer = { value: await eval('with (frame.contentWindow) ' + script) }; } catch (error) { answer = { error: String(error) }; }
    }
  })();
</script>`;

/** Gives the few calls of a Puppeteer page that the tests use. `host` is from `hostWebPage`, and keeps the profile. */
export async function launchWebKit(host) {
  const desktop = await openDesktop();
  const answers = new EventEmitter();
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    answers.emit('answer', JSON.parse(await text(request)), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  writeFileSync(join(host.files, 'driver.html'), driver(server.address().port));
  const home = join(host.folder, 'webkit');
  const env = { ...desktop.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, NO_AT_BRIDGE: '1' };
  const browser = spawn(WEBKIT, [`${host.address}driver.html`], { env, stdio: 'ignore' });
  let [, waiting] = await once(answers, 'answer');

  async function run(script) {
    waiting.end(script);
    const [{ value, error }, response] = await once(answers, 'answer');
    waiting = response;
    if (error) throw new Error(error);
    return value;
  }

  const evaluate = (work, ...args) => run(`(${work})(...${JSON.stringify(args)})`);
  return {
    page: {
      evaluate,
      goto: (url) => run(`load(() => { frame.src = ${JSON.stringify(url)}; })`),
      reload: () => run('load(() => location.reload())'),
      click: (selector) =>
        evaluate(
          (selector) =>
            document.querySelector(selector).dispatchEvent(new MouseEvent('click', { bubbles: true })),
          selector,
        ),
    },
    async close() {
      if (browser.kill()) await once(browser, 'exit');
      server.closeAllConnections();
      server.close();
      desktop.close();
    },
  };
}
