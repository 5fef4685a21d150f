import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { removeFolder, temporaryFolder } from '../support/folders.ts';
import { withLaunchedPanel } from '../support/launcher.ts';

const INSTALL_MS = 900_000;
const NOT_SOURCE = ['.git', '.output', '.wxt', 'dist', 'node_modules'];
const QUICKLY = ['--prefer-offline', '--no-audit'];
const TSC = resolve('node_modules/typescript/bin/tsc');
const LINTER = resolve('node_modules/addons-linter/bin/addons-linter');

const folder = temporaryFolder('digspot package ');
const source = join(folder, 'source');
const gitUrl = `git+${pathToFileURL(source)}`;
const profile = join(folder, 'profile');
/** The folder with each installation's `node_modules`, and its command. The one from git is global. */
const INSTALLED = {
  'from-tarball': [join(folder, 'from-tarball'), join(folder, 'from-tarball/node_modules/.bin/digspot')],
  'from-git': [join(folder, 'from-git/lib'), join(folder, 'from-git/bin/digspot')],
};
const commandIn = (project) => INSTALLED[project][1];

async function run(cwd, command, args, settings = {}) {
  const env = { ...process.env, NODE_ENV: undefined, ...settings };
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();
}

async function installTarball() {
  const [project] = INSTALLED['from-tarball'];
  const tarball = join(source, await run(source, 'npm', ['pack', '--silent']));
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', ['install', ...QUICKLY, tarball]);
}

beforeAll(async () => {
  cpSync('.', source, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
  const git = (...args) =>
    run(source, 'git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args]);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '-m', 'Source');
  const globally = ['--global', '--prefix', join(folder, 'from-git')];
  await Promise.all([installTarball(), run(folder, 'npm', ['install', ...globally, ...QUICKLY, gitUrl])]);
}, INSTALL_MS);

afterAll(() => removeFolder(folder), INSTALL_MS);

describe.each(['from-tarball', 'from-git'])('installed %s', (project) => {
  test('the engine runs in Node, with its types', async () => {
    const program = `
      import { type Position, solve } from 'digspot';
      const position: Position = {
        version: 1,
        grid: 'square',
        cells: [[0, 0], [1, 0], [2, 0]],
        treasures: [{ shape: [[0, 0], [1, 0]], count: 1 }],
      };
      // @ts-expect-error A grid is hex or square.
      export const wrong: Position = { ...position, grid: 'triangle' };
      const odds: number[] = solve(position).probability;
      console.log(odds.join(' '));`;
    const [cwd] = INSTALLED[project];
    writeFileSync(join(cwd, 'main.mts'), program);
    await run(cwd, process.execPath, [TSC, '--strict', '--module', 'nodenext', 'main.mts']);
    expect(await run(cwd, process.execPath, ['main.mjs'])).toBe('0.5 1 0.5');
    const options = { absWorkingDir: cwd, entryPoints: ['main.mjs'], bundle: true, write: false };
    expect(buildSync({ ...options, platform: 'neutral' }).errors).toEqual([]);
  });

  test('with no browser, the command says where the build is', async () => {
    const said = await run(folder, process.execPath, [commandIn(project)], {
      DIGSPOT_BROWSER: process.execPath,
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
      DIGSPOT_PROFILE: profile,
    }).catch((error) => error.stderr);
    expect(said).toContain(join(INSTALLED[project][0], 'node_modules', 'digspot', '.output', 'chrome-mv3'));
    expect(said).toContain('Load unpacked');
  });
});

/** Runs a command that serves the web page, and gives the address that it prints. */
async function served(cwd, args, settings = {}) {
  const env = { ...process.env, NODE_ENV: undefined, DIGSPOT_PORT: '0', ...settings };
  const server = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => server.kill());
  for (;;) {
    const url = /http:\S+/.exec(await once(server.stdout, 'data'))?.[0];
    if (url) return url;
  }
}

test('the command serves the web page with --web, and npm start does when there is no browser', async () => {
  const urls = [
    await served(folder, [commandIn('from-tarball'), '--web']),
    await served(source, ['scripts/start.js'], { PATH: '', DIGSPOT_BROWSER: '' }),
  ];
  for (const url of urls) {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await (await fetch(url)).text()).toContain('<title>Digspot');
  }
});

test('installed globally from git, the command outlives the clone that it was built in', async () => {
  expect(readdirSync(await run(folder, commandIn('from-git'), ['--path']))).toContain('manifest.json');
});

test('the command opens the side panel, and the floor outlives an update and a moved folder', async () => {
  const tile = (panel) => panel.locator('[data-cell="10"]');
  await withLaunchedPanel(commandIn('from-tarball'), profile, async (panel) => {
    await expect.poll(() => tile(panel).textContent()).toContain('%');
    await tile(panel).click();
    await expect
      .poll(() => panel.evaluate(async () => (await chrome.storage.local.get()).floors))
      .toBeDefined();
  });
  renameSync(join(folder, 'from-git'), join(folder, 'moved'));
  await withLaunchedPanel(join(folder, 'moved/bin/digspot'), profile, async (panel) => {
    await expect.poll(() => panel.locator('[data-cell="3"]').textContent()).toContain('%');
    expect(await tile(panel).textContent()).not.toContain('%');
  });
});

test(
  'the store packages have no key and no host permission, and addons-linter finds no error',
  async () => {
    await run(source, 'npm', ['run', 'zip']);
    const output = join(source, '.output');
    const packageFor = (browser) =>
      join(
        output,
        readdirSync(output).find((name) => name.includes(browser) && name.endsWith('.zip')),
      );
    for (const browser of ['chrome', 'firefox']) {
      const files = unzipSync(readFileSync(packageFor(browser)));
      const manifest = JSON.parse(strFromU8(files['manifest.json']));
      expect(manifest.manifest_version).toBe(3);
      expect(
        Object.keys(manifest).filter((key) => /^key$|host_permissions|content_scripts/.test(key)),
      ).toEqual([]);
      const libraries = strFromU8(files['licenses/libraries.txt']).split(/\n\n-{80}\n\n(?=\S+ \d+\.\d)/);
      expect(libraries.map((each) => each.split(' ')[0])).toEqual(
        expect.arrayContaining(['@cantoo/pdf-lib', 'wxt']),
      );
      expect(
        libraries.filter((each) => !each.includes('\n')),
        'with no licence text',
      ).toEqual([]);
      expect(strFromU8(files['licenses/face-detector.txt'])).toContain('XNNPACK');
      expect(strFromU8(files['licenses/symbols.txt'])).toContain('MIT');
    }
    expect(Object.keys(unzipSync(readFileSync(packageFor('web'))))).toContain('index.html');
    const report = await run(source, process.execPath, [LINTER, '--output=json', packageFor('firefox')]);
    expect(JSON.parse(report).errors).toEqual([]);
  },
  INSTALL_MS,
);
