// @ts-check
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brokenRules, LAYERS } from './import-rules.js';
import { ROOT } from './run.js';

const files = LAYERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);
const broken = files.flatMap((file) => brokenRules(file, readFileSync(join(ROOT, file), 'utf8')));
console.log(broken.length > 0 ? broken.join('\n') : `${files.length} files keep the import rules.`);
process.exitCode = broken.length > 0 ? 1 : 0;
