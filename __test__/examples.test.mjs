// Everything in examples/. A definition's `# range:` and `#=>` comments say what it must give.
//
// Also every ```kairos-date block in the reference: an optional `source`, the call as one line of JSON,
// and after `#=>` the columns that it must give, with no warning or annotation.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { date, list } from '../index.js';
import { node, root } from './helpers.mjs';

const read = (name) => readFileSync(join(root, 'examples', name), 'utf8');
const expectedDates = (source) => [...source.matchAll(/^#=> (.*)$/gm)].flatMap(([, labels]) => labels.split(' '));

for (const name of readdirSync(join(root, 'examples')).filter((file) => file.endsWith('.kairos'))) {
  test(name, () => {
    const source = read(name);
    const [, from, to, tz] = /^# range: (\S+)\.\.(\S+) (\S+)$/m.exec(source);
    const { results, warnings } = list({ source, from, to, tz, lang: 'en' });
    const { dates, annotations } = results.at(-1);
    assert.deepEqual({ dates, annotations, warnings }, { dates: expectedDates(source), annotations: [], warnings: [] });
  });
}

for (const dir of ['reference/en', 'reference/ja']) {
  for (const name of readdirSync(join(root, dir))) {
    const text = readFileSync(join(root, dir, name), 'utf8');
    for (const { 1: block, index } of text.matchAll(/^```kairos-date\r?\n(.*?)^```/gms)) {
      test(`the call at ${dir}/${name}:${text.slice(0, index).split('\n').length}`, () => {
        const parts = /^(.*?)^(\{.*)^#=> (.*)/ms.exec(block);
        assert.ok(parts, 'an example needs a call and `#=>`');
        const [, source, call, columns] = parts;
        const answer = date({ lang: 'en', ...(source && { source }), ...JSON.parse(call) });
        const expected = { warnings: [], annotations: [], ...JSON.parse(columns) };
        assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, answer[key]])), expected);
      });
    }
  }
}

test('client.mjs prints the dates and the runway', () => {
  const { status, stdout, stderr } = node([join(root, 'examples/client.mjs')]);
  assert.equal(status, 0, stderr);
  assert.deepEqual(stdout.match(/^\d.*/gm), expectedDates(read('month-end-japan.kairos')));
  assert.match(stdout, /365 days of runway/);
});
