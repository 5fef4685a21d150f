import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { en } from '../../assets/locales/en/index.ts';
import { ja } from '../../assets/locales/ja/index.ts';
import { ko } from '../../assets/locales/ko/index.ts';
import { zh } from '../../assets/locales/zh/index.ts';
import { translate } from '../../components/shared/texts/translate.ts';
import { LIMITS } from '../../engine/shared/limits.ts';
import { matchLocale } from '../../engine/shared/settings.ts';

const source = ['components', 'engine', 'entrypoints', 'services']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .concat('wxt.config.ts')
  .filter((file) => /\.tsx?$/.test(file) && !file.endsWith('error-codes.ts'))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

const captured = (pattern, text = source) => [...text.matchAll(pattern)].map((match) => match[1]);
const keys = Object.keys(en);

/** A text that has two forms in English is free to spell its count out. */
function placeholders(catalogue, key) {
  const names = captured(/\{(\w+)\}/g, catalogue[key].other ?? catalogue[key]);
  return [...new Set(names)]
    .filter((name) => name !== 'count' || !en[key].other)
    .sort()
    .join();
}

describe.each(Object.entries({ ja, zh, ko }))('%s', (_locale, catalogue) => {
  test('has the texts that English has, and no others', () => {
    expect(Object.keys(catalogue).sort()).toEqual(keys.toSorted());
  });

  test('fills in the same values as English', () => {
    const differing = keys.filter(
      (key) => key in catalogue && placeholders(catalogue, key) !== placeholders(en, key),
    );
    expect(differing).toEqual([]);
  });

  test('leaves no sentence in English', () => {
    const isSentence = (text) => /[a-z]+ [a-z]+ [a-z]+/.test(text);
    expect(keys.filter((key) => catalogue[key] === en[key] && isSentence(en[key]))).toEqual([]);
  });
});

test('every text is used', () => {
  const literals = new Set(captured(/['"]([\w.-]+)['"]/g));
  const templates = captured(/`([a-z]+\.[\w.-]*\$\{[^`]+)`/g)
    .filter((template) => !template.startsWith('error.'))
    .map((template) => new RegExp(`^${template.replaceAll('.', '\\.').replace(/\$\{[^}]+\}/g, '[\\w-]+')}$`));
  const isUsed = (key) =>
    literals.has(key) ||
    templates.some((template) => template.test(key)) ||
    literals.has(key.replace(/^error\./, '')) ||
    key.replace('error.over-limit.', '') in LIMITS;
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

test('every limit has a text', () => {
  expect(Object.keys(LIMITS).filter((limit) => !(`error.over-limit.${limit}` in en))).toEqual([]);
});

test('values go in as text, and numbers as the language writes them', () => {
  expect(translate('en', 'error.unexpected', { cause: '<b>{cause}$&</b>' })).toBe(
    'Something went wrong: <b>{cause}$&</b>',
  );
  expect(translate('en', 'common.range', { min: 0.5, max: 1000 })).toBe('Enter a number from 0.5 to 1,000.');
});

test.each([
  [['ja-JP', 'en'], 'ja'],
  [['zh-CN'], 'zh'],
  [['de', 'ko-KR', 'en'], 'ko'],
  [['fr'], 'en'],
])('a browser in %j gets %s', (languages, locale) => {
  expect(matchLocale(languages)).toBe(locale);
});
