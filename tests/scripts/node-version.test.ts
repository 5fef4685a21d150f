import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { isSupportedNode } from '../../scripts/node-version.js';

test('the range is that of vite', () => {
  const supported = ['20.19.0', '22.12.0', '23.0.0', '24.1.0'];
  expect([...supported, '18.20.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0'].filter(isSupportedNode)).toEqual(
    supported,
  );
});

test('on another Node, npm start stops before it installs anything', () => {
  const pretend =
    'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "22.11.0" })';
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'scripts/start.js'], {
    encoding: 'utf8',
  });
  expect([status, stderr.trim()]).toEqual([
    1,
    expect.stringMatching(/^Building Digspot needs Node .* This is 22.11.0.$/),
  ]);
});
