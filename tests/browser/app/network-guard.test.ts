import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../../scripts/launcher/serve.js';
import { launch } from '../support/extension.ts';

test('the guard that every browser test closes with fires on a request by the extension', async () => {
  const server = await serve('public', { port: 0 });
  onTestFinished(server.close);
  const extension = await launch({
    // The real policy would stop the request before the guard could see it.
    editManifest: (manifest) => ({ ...manifest, content_security_policy: undefined }),
  });
  const address = `${server.url}icon/16.png`;
  await (await extension.background()).evaluate(
    (url) => fetch(url, { mode: 'no-cors' }).then(() => {}),
    address,
  );
  await expect(extension.close()).rejects.toThrow(`Network requests: ${address}`);
});
