// Serves the test game on this machine, at two origins.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const STYLE = `
  body { margin: 0; padding: 12px 12px 100vh; font: 14px sans-serif; background: #30343c; }
  #stage, iframe { display: block; width: 90vw; height: 75vh; margin-top: 12px; border: 0; background: #000; }
  #stage > * { display: block; width: 100%; height: 100%; object-fit: contain; }
  .framed { padding: 0; overflow: hidden; }
  .framed nav { display: none; }
  .framed #stage { width: 100vw; height: 100vh; margin: 0; }`;

/** What a careless site does to whatever is put into it. */
const HOSTILE_STYLE = `
  html { font-size: 40px; }
  :not(html, head, head *, script, body, nav, nav *, #stage, #stage > :first-child, iframe) {
    display: none !important; opacity: 0.2 !important; color: red !important; transform: scale(0.5) !important;
  }`;
const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; frame-src http:";

const HEAD = '<!doctype html><html lang="en"><title>Test game</title>';
const CONTROLS = `<nav>
  <button id="fill-stage">Fullscreen container</button>
  <button id="fill-screen">Fullscreen video</button>
  <button id="next">New floor</button>
</nav>`;

const bundle = (name) =>
  buildSync({
    entryPoints: [fileURLToPath(new URL(name, import.meta.url))],
    bundle: true,
    write: false,
    format: 'esm',
  }).outputFiles[0].text;

export async function serveGame() {
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, origin('127.0.0.1'));
    const send = (type, body) => response.setHeader('content-type', `${type}; charset=utf-8`).end(body);
    if (pathname === '/page.js') return send('text/javascript', bundle('page.ts'));
    if (query.get('as') === 'elements' && pathname !== '/frame')
      return send('text/html', `${HEAD}<body><script type="module">${bundle('fleet-page.ts')}</script>`);
    if (pathname === '/page.css')
      return send('text/css', STYLE + (query.has('hostile') ? HOSTILE_STYLE : ''));
    if (query.has('hostile')) response.setHeader('content-security-policy', STRICT_POLICY);
    const body =
      pathname === '/frame'
        ? `<iframe title="Game" allow="autoplay; fullscreen" src="${query.has('sameOrigin') ? '' : origin('localhost')}/framed?${query}"></iframe>`
        : `${CONTROLS}<div id="stage"></div><script type="module" src="/page.js"></script>`;
    const head = `${HEAD}<link rel="stylesheet" href="/page.css?${query}">`;
    send('text/html', `${head}<body class="${pathname === '/framed' ? 'framed' : ''}">${body}`);
  });
  const origin = (host) => `http://${host}:${server.address().port}`;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: origin('127.0.0.1'),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
