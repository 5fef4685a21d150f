// @ts-check
// The architecture's import rules, as docs/architecture.md states them.
import { posix } from 'node:path';
import { parseSync } from 'vite';

/** @type {Record<string, string[]>} */
const MAY_IMPORT = {
  assets: ['assets/'],
  engine: ['engine/'],
  components: ['components/', 'engine/', 'assets/'],
  services: ['services/', 'engine/', 'assets/', 'components/i18n/'],
  entrypoints: ['services/', 'components/', 'engine/', 'assets/'],
};

export const SOURCE_FOLDERS = Object.keys(MAY_IMPORT);

/** @type {Record<string, RegExp>} */
const MAY_USE_PACKAGES = {
  assets: /^$/,
  engine: /^(valibot|pure-rand|fflate|papaparse|@cantoo\/pdf-lib)(\/|$)/,
  components: /^(?!wxt|idb|comlink|node:)/,
  services: /^(?!node:)/,
  entrypoints: /^(?!node:)/,
};

const BOARD_HALF = /^\w+\/(board|odds|advice|skills|games?|editor|vision|reading|frames|overlay)\//;
const CARD_HALF = /^\w+\/(cards|deck|layout|symbols|pictures|print|names|studio|library|export)\//;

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
    ...module.staticImports.map(({ moduleRequest, entries }) => ({
      path: moduleRequest.value,
      onlyTypes: entries.length > 0 && entries.every(({ isType }) => isType),
    })),
    ...module.staticExports.flatMap(({ entries }) =>
      entries.flatMap(({ moduleRequest, isType }) =>
        moduleRequest ? { path: moduleRequest.value, onlyTypes: isType } : [],
      ),
    ),
    ...module.dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      path: source.slice(start + 1, end - 1),
      onlyTypes: false,
    })),
  ];
  const code = comments.reduce((text, { value }) => text.replace(value, ''), source);
  const banned = BANNED[layerOf(file)]?.exec(code);
  return [
    ...imports.filter((entry) => !mayImport(file, entry)).map(({ path }) => `${file} may not import ${path}`),
    ...(banned ? [`${file} may not use ${banned[0]}`] : []),
  ];
}

/**
 * @param {string} file
 * @param {{ path: string, onlyTypes: boolean }} entry
 * @returns {boolean}
 */
function mayImport(file, { path, onlyTypes }) {
  const layer = layerOf(file);
  if (!path.startsWith('.')) return MAY_USE_PACKAGES[layer].test(path);
  const target = posix.join(posix.dirname(file), path);
  if (BOARD_HALF.test(file) && CARD_HALF.test(target)) return false;
  if (CARD_HALF.test(file) && BOARD_HALF.test(target)) return false;
  if (layer === 'entrypoints' && file.split('/')[1] === target.split('/')[1] && layerOf(target) === layer)
    return true;
  // A service may name the interface that a view asks it to fulfil.
  if (layer === 'services' && layerOf(target) === 'components' && onlyTypes) return true;
  return MAY_IMPORT[layer].some((folder) => target.startsWith(folder));
}

/**
 * @param {string} file
 * @returns {string}
 */
function layerOf(file) {
  return file.split('/')[0];
}
