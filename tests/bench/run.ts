// Runs each tests/bench/*.bench.ts in a process of its own, so that none warms or fills another's heap.
// `npm run bench -- odds layout` runs only those named. A folder among them goes to `reading`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const given = process.argv.slice(2);
const folders = given.filter((path) => !all.includes(path) && existsSync(path));
const asked = given.filter((name) => !folders.includes(name));
const unknown = asked.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark named ${unknown.join(', ')}. Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n# ${name}`);
  const file = fileURLToPath(new URL(`${name}.bench.ts`, import.meta.url));
  const { status } = spawnSync(
    process.execPath,
    ['--expose-gc', '--import', 'tsx', file, ...(name === 'reading' ? folders : [])],
    {
      stdio: 'inherit',
    },
  );
  if (status !== 0) process.exitCode = 1;
}
