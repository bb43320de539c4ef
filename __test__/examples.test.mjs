// Everything in examples/. A definition's `# range:` and `#=>` comments say what it must give.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { list } from '../index.js';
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

test('client.mjs prints the dates and the runway', () => {
  const { status, stdout, stderr } = node([join(root, 'examples/client.mjs')]);
  assert.equal(status, 0, stderr);
  assert.deepEqual(stdout.match(/^\d.*/gm), expectedDates(read('month-end-japan.kairos')));
  assert.match(stdout, /365 days of runway/);
});
