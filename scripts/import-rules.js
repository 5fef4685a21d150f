// @ts-check
// The architecture's import rules, as docs/programming/architecture.md states them.
import { posix } from 'node:path';
import { parseSync } from 'vite';

/** From the bottom up: a layer imports only itself and those before it. */
export const LAYERS = ['assets', 'engine', 'components', 'services', 'entrypoints'];

/**
 * The parts that each part of a layer may import, besides itself. `app` joins the halves.
 * @type {Record<string, string[]>}
 */
const PARTS = { shared: [], board: ['shared'], cards: ['shared'], app: ['shared', 'board', 'cards'] };

/** @type {Record<string, RegExp>} */
const MAY_USE_PACKAGES = {
  assets: /^$/,
  engine:
    /^(valibot|pure-rand|fflate|papaparse|jschardet|iconv-lite|htmlparser2|image-meta|crc-32|@zip\.js\/zip\.js|numfmt|@wry\/equality|@scure\/base|@cantoo\/pdf-lib)(\/|$)/,
  components: /^(?!wxt|idb|comlink|node:)/,
  services: /^(?!node:)/,
  entrypoints: /^(?!node:)/,
};

/** @type {Record<string, RegExp>} */
const BANNED = {
  engine:
    /\b(Math\.random|Date\.now|performance\.now|import\.meta|globalThis)\b|\b(document|window|navigator|chrome|browser|process)\.[a-z]/,
  components: /\b(chrome|browser|indexedDB|localStorage)\.[a-z]/,
};

/**
 * The rules that one source file breaks.
 * @param {string} file From the project's root, with forward slashes.
 * @param {string} source
 * @returns {string[]}
 */
export function brokenRules(file, source) {
  const { module, comments } = parseSync(file, source);
  const imports = [
    ...module.staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...module.staticExports.flatMap(({ entries }) =>
      entries.flatMap((entry) => entry.moduleRequest?.value ?? []),
    ),
    ...module.dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
  const code = comments.reduce((text, { value }) => text.replace(value, ''), source);
  const banned = BANNED[file.split('/')[0]]?.exec(code);
  return [
    ...imports.filter((path) => !mayImport(file, path)).map((path) => `${file} may not import ${path}`),
    ...(banned ? [`${file} may not use ${banned[0]}`] : []),
  ];
}

/**
 * @param {string} file
 * @param {string} path
 * @returns {boolean}
 */
function mayImport(file, path) {
  const [layer, part] = file.split('/');
  if (!path.startsWith('.')) return MAY_USE_PACKAGES[layer].test(path);
  const [toLayer, toPart] = posix.join(posix.dirname(file), path).split('/');
  if (!LAYERS.slice(0, LAYERS.indexOf(layer) + 1).includes(toLayer)) return false;
  if (toLayer === 'assets' || toPart === part) return true;
  // The web page runs the extension's entrypoints in one document.
  if (layer === 'entrypoints' && part === 'web') return true;
  // An entrypoint and the engine's index join the halves, as `app` does.
  return (PARTS[part] ?? [...PARTS.app, 'app']).includes(toPart);
}
