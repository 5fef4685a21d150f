// @ts-check
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** The browser keeps the page's data by address, so the port is the same every time. */
export const USUAL_PORT = 4817;

/**
 * Serves a folder to this machine only.
 * @param {string} folder
 * @param {{ port?: number }} [options] Port 0 takes any that is free.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { port = USUAL_PORT } = {}) {
  // `dev` looks at the disk on each request, so that a new build is served at once.
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use, perhaps by Digspot itself. DIGSPOT_PORT can name another.`);
  });
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
