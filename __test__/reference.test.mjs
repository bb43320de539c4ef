// Runs every ```kairos block in the reference and the docs. A block's comments say what it must give:
//
//   # range: FROM..TO ZONE   list it over this range
//   # supply: {…}            with this data
//   #=> LABEL …              the dates of its last expression, on one line or several
//   # labels: NAME …         the labels of those dates
//   # warns: CODE …          the warnings of `validate`; without this line there must be none
//   # refused: CODE          in place of a range and a result
//
// examples.test.mjs runs the ```kairos-date blocks.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const { list, reference, validate } = createRequire(import.meta.url)('..');

const LANGS = ['en', 'ja'];

const root = fileURLToPath(new URL('..', import.meta.url));
const exists = (path) => existsSync(join(root, path));
const read = (path) => readFileSync(join(root, path), 'utf8');
const markdownIn = (dir) => (exists(dir) ? readdirSync(join(root, dir)) : []).filter((name) => name.endsWith('.md')).map((name) => `${dir}/${name}`);

const pages = LANGS.flatMap((lang) => markdownIn(`reference/${lang}`));
const aliases = JSON.parse(read('reference/aliases.json'));

function checkExample(source) {
  const marker = (name) => source.match(new RegExp(`^# ${name}: (.+)$`, 'm'))?.[1].trim();
  const codes = (findings) => [...new Set(findings.map(({ code }) => code))].sort();
  const [from, to, tz = 'UTC'] = marker('range')?.split(/\.\.| /) ?? [];
  const input = { source, tz, lang: 'en', ...(marker('supply') && { supply: JSON.parse(marker('supply')) }) };

  const { diagnostics, warnings } = validate(input);
  const findings = JSON.stringify([...diagnostics, ...warnings]);
  assert.deepEqual(codes(diagnostics), marker('refused')?.split(' ').sort() ?? [], findings);
  if (marker('refused')) return;
  assert.deepEqual(codes(warnings), marker('warns')?.split(' ').sort() ?? [], findings);

  const expected = [...source.matchAll(/^#=>(.*)$/gm)];
  assert.ok(from && expected.length > 0, 'an example needs `# range:` and `#=>`');
  const result = list({ ...input, from, to }).results.at(-1);
  assert.deepEqual(result.dates, expected.flatMap(([, labels]) => labels.match(/\S+/g) ?? []));
  if (marker('labels')) assert.deepEqual(result.labels, marker('labels').split(' '));
}

for (const path of [...pages, 'reference/llms.txt', 'README.md', 'README.ja.md', ...markdownIn('docs')].filter(exists)) {
  const text = read(path);
  for (const { 1: source, index } of text.matchAll(/^```kairos\r?\n(.*?)^```/gms)) {
    test(`the example at ${path}:${text.slice(0, index).split('\n').length}`, () => checkExample(source));
  }
}

test('llms.txt is under 8 KB', () => {
  assert.ok(Buffer.byteLength(read('reference/llms.txt')) < 8000);
});

test('every standard word has a page that names it', () => {
  for (const [, word] of read('src/check/standard.kairos').matchAll(/^(?:premise | {2})(\w+)/gm)) {
    for (const lang of LANGS) assert.ok(reference({ word, lang }).includes(word), `${word} (${lang})`);
  }
});

test('every alias is listed once, and leads to a page that names it', () => {
  const names = [...readdirSync(join(root, 'reference/en')).map((name) => name.replace(/\.md$/, '')), ...Object.values(aliases).flat()];
  assert.deepEqual(names.filter((name, index) => names.indexOf(name) !== index), []);
  for (const [page, words] of Object.entries(aliases)) {
    for (const word of words) {
      for (const lang of LANGS) assert.equal(reference({ word, lang }), reference({ word: page, lang }), `${word} (${lang})`);
      const wordLang = /^[ -~]+$/.test(word) ? 'en' : 'ja';
      assert.ok(read(`reference/${wordLang}/${page}.md`).toLowerCase().includes(word.toLowerCase()), `${page} does not mention ${word}`);
    }
  }
});

test('links between pages lead somewhere, and the index lists every page', () => {
  for (const path of pages) {
    for (const [, target] of read(path).matchAll(/\]\(([\w./-]+\.md)(?:#[^)]*)?\)/g)) {
      assert.ok(exists(join(dirname(path), target)), `${path} links to ${target}`);
    }
    const name = path.split('/').at(-1);
    assert.ok(name === 'README.md' || read(`${dirname(path)}/README.md`).includes(`(${name})`), `the index lacks ${path}`);
  }
});
