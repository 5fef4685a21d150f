// Runs code in Firefox's own window over its DevTools protocol, since WebDriver in Firefox 140 cannot reach it.
// A packet is its length in bytes, a colon, and JSON.
import { EventEmitter, once } from 'node:events';
import { connect, createServer } from 'node:net';
import { until } from './extension.ts';

export const DEVTOOLS_PREFERENCES = {
  'devtools.chrome.enabled': true,
  'devtools.debugger.remote-enabled': true,
  'devtools.debugger.prompt-connection': false,
};

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function packetsOf(socket) {
  const packets = new EventEmitter();
  let unread = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(':'); colon > 0; colon = unread.indexOf(':')) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) return;
      packets.emit('packet', JSON.parse(unread.subarray(colon + 1, end)));
      unread = unread.subarray(end);
    }
  });
  return packets;
}

/** Gives a function that evaluates an expression, awaits it, and returns its value as JSON would. */
export async function connectToWindow(port) {
  const socket = await until("Firefox's DevTools server", () => {
    const attempt = connect(port, '127.0.0.1');
    return once(attempt, 'connect').then(
      () => attempt,
      () => undefined,
    );
  });
  // Firefox resets the connection when it quits.
  socket.on('error', () => {});
  const packets = packetsOf(socket);
  const next = (isWanted) =>
    new Promise((resolve) => {
      packets.on('packet', function take(packet) {
        if (!isWanted(packet)) return;
        packets.off('packet', take);
        resolve(packet);
      });
    });
  const ask = (request, isAnswer) => {
    const json = JSON.stringify(request);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    return next(isAnswer);
  };

  await next(({ from }) => from === 'root');
  const { processDescriptor } = await ask(
    { to: 'root', type: 'getProcess', id: 0 },
    (packet) => packet.processDescriptor,
  );
  const { process } = await ask(
    { to: processDescriptor.actor, type: 'getTarget' },
    (packet) => packet.process,
  );

  return async (expression) => {
    const call = crypto.randomUUID();
    const text = `(async () => ${expression})().then((value) => ({ value }), (error) => ({ error: String(error) }))
      .then((answer) => JSON.stringify({ call: '${call}', ...answer }))`;
    const request = { to: process.consoleActor, type: 'evaluateJSAsync', text, mapped: { await: true } };
    const { result } = await ask(request, (packet) =>
      String(packet.result?.initial ?? packet.result).includes(call),
    );
    // A long string stays in Firefox until it is asked for.
    const json = result.actor
      ? (
          await ask(
            { to: result.actor, type: 'substring', start: 0, end: result.length },
            ({ from }) => from === result.actor,
          )
        ).substring
      : result;
    const { value, error } = JSON.parse(json);
    if (error) throw new Error(error);
    return value;
  };
}
