// The MCP server, as clients see it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { Client as NextClient } from '@modelcontextprotocol/client';
import { StdioClientTransport as NextTransport } from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js';
import { bin, lastWeekday, lastWeekdays, misspelt, monthEnd, node, quarter, root, schedule, tz } from './helpers.mjs';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const clientInfo = { name: 'test', version: '1' };
const JAPANESE = /[ぁ-ん]/;

for (const [name, SomeClient, Transport] of [
  ['@modelcontextprotocol/sdk', Client, StdioClientTransport],
  ['@modelcontextprotocol/client', NextClient, NextTransport],
]) {
  describe(`with the client of ${name}`, () => {
    const client = new SomeClient(clientInfo);
    let tools;
    before(async () => {
      await client.connect(new Transport({ command: process.execPath, args: [bin] }));
      // From now on the client checks each result against its tool's output schema.
      ({ tools } = await client.listTools());
    });
    after(() => client.close());

    const call = (tool, args) => client.callTool({ name: `kairos_${tool}`, arguments: args });
    async function answer(tool, args) {
      const { structuredContent, content, isError } = await call(tool, args);
      assert.equal(content[0].text, JSON.stringify(structuredContent));
      assert.equal(Boolean(isError), 'error' in structuredContent);
      return structuredContent;
    }

    test('it names itself and its tools', () => {
      assert.deepEqual(client.getServerVersion(), { name: 'kairos-lang', version });
      assert.deepEqual(
        tools.map((tool) => tool.name),
        ['list', 'next', 'date', 'validate', 'reference', 'holidays', 'convert', 'why', 'diff', 'export'].map((tool) => `kairos_${tool}`),
      );
    });

    test('what it says of itself fits what clients show', () => {
      assert.ok(Buffer.byteLength(JSON.stringify(tools)) < 15_000);
      for (const text of [client.getInstructions(), ...tools.map((tool) => tool.description)]) assert.ok(text.length < 2048, text);
    });

    test('no parameter is an object without properties, which some providers refuse', () => {
      const parameters = tools.flatMap((tool) => Object.values(tool.inputSchema.properties));
      assert.deepEqual(parameters.filter(({ type, properties }) => type === 'object' && !properties), []);
    });

    test('list, next and validate', async () => {
      assert.deepEqual((await answer('list', { source: lastWeekday, ...quarter })).results[0].dates, lastWeekdays);
      assert.deepEqual((await answer('next', { source: lastWeekday, from: quarter.from, n: 3, tz })).results[0].dates, lastWeekdays);
      assert.deepEqual(await answer('validate', { source: lastWeekday, tz }), { ok: true, version, diagnostics: [], expressions: 1, warnings: [] });
    });

    test('why, diff and export', async () => {
      assert.equal((await answer('why', { source: lastWeekday, date: '2027-01-31', tz })).previous, '2027-01-29');
      assert.deepEqual((await answer('diff', { before: monthEnd, after: lastWeekday, ...quarter })).moved[0], { from: '2027-01-31', to: '2027-01-29' });
      assert.match((await answer('export', { source: lastWeekday, format: 'ics', ...quarter })).text, /^BEGIN:VCALENDAR/);
    });

    test('holidays gives a premise to put an expression after', async () => {
      const { premise } = await answer('holidays', { calendar: 'JP' });
      assert.deepEqual((await answer('next', { source: `${premise}\nbizDay`, from: '2027-05-01', tz })).results[0].dates, ['2027-05-06']);
    });

    test('convert gives a definition to run', async () => {
      const { source } = await answer('convert', { input: '30 9 * * MON', tz });
      assert.deepEqual((await answer('next', { source, from: '2027-01-01', tz })).results[0].dates, ['2027-01-04T09:30']);
    });

    test('reference gives a page, or else the words that have one', async () => {
      assert.match((await call('reference', { word: 'roll', lang: 'en' })).content[0].text, /^# roll/);
      const { error, words } = await answer('reference', { word: 'nonsense' });
      assert.equal(error.kind, 'usage');
      assert.ok(words.includes('roll'));
    });

    test('errors are data', async () => {
      for (const [kind, args] of [
        ['usage', { source: lastWeekday, ...quarter, from: 20270101 }],
        ['supply', { source: lastWeekday, ...quarter, supply: { closed: { dates: [] } } }],
        ['static', { source: misspelt, ...quarter }],
      ]) {
        const { error, ...rest } = await answer('list', args);
        assert.deepEqual([error.kind, rest], [kind, { command: 'list', version }]);
      }
    });

    test('validate has findings and never an error', async () => {
      const [{ line, fix }] = (await answer('validate', { source: misspelt, tz })).diagnostics;
      assert.deepEqual({ line, fix }, { line: 4, fix: 'monthEnd |> roll(Preceding, on: weekdays)' });
      assert.equal((await answer('validate', {})).diagnostics[0].kind, 'usage');
    });

    test('a long call is answered like a short one', async () => {
      const source = schedule('everyInstant |> strideBy(15m, from: 2027-01-01)');
      assert.equal((await answer('list', { source, from: '2027-01-01', to: '2028-01-01', tz })).results[0].points.length, 365 * 96);
    });

    test('every resource can be read, and is its file', async () => {
      const { resources } = await client.listResources();
      assert.ok(['kairos://llms.txt', 'kairos://reference/ja/roll'].every((uri) => resources.some((resource) => resource.uri === uri)));
      for (const { uri } of resources) {
        const file = uri.replace(/^kairos:\/\/reference\/(.+)/, '$1.md').replace('kairos://', '');
        assert.equal((await client.readResource({ uri })).contents[0].text, readFileSync(join(root, 'reference', file), 'utf8'));
      }
    });

    test('the resource template covers only pages', async () => {
      assert.equal((await client.listResourceTemplates()).resourceTemplates[0].uriTemplate, 'kairos://reference/{lang}/{word}');
      await assert.rejects(client.readResource({ uri: 'kairos://reference/en/nonsense' }), /nonsense/);
    });
  });
}

/** A whole conversation with one call. Every line of standard output must be protocol. */
function converse({ protocolVersion = SUPPORTED_PROTOCOL_VERSIONS[0], call, flags = [], env }) {
  const input = [
    { id: 1, method: 'initialize', params: { protocolVersion, capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'kairos_list', arguments: call } },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('');
  const { stdout, stderr, status } = node([bin, ...flags], { input, env });
  assert.deepEqual({ stderr, status }, { stderr: '', status: 0 });
  const [greeting, result] = stdout.trim().split('\n').map((line) => JSON.parse(line)).sort((a, b) => a.id - b.id).map((reply) => reply.result);
  return { greeting, answer: JSON.parse(result.content[0].text) };
}

test('a client of the oldest protocol version finds the report in the text block', () => {
  const protocolVersion = SUPPORTED_PROTOCOL_VERSIONS.toSorted()[0];
  const { greeting, answer } = converse({ protocolVersion, call: { source: lastWeekday, ...quarter } });
  assert.equal(greeting.protocolVersion, protocolVersion);
  assert.deepEqual(answer.results[0].dates, lastWeekdays);
});

test('messages are Japanese unless KAIROS_LANG, --lang or the call says otherwise', () => {
  const message = ({ lang, ...server }) => converse({ call: { source: misspelt, ...quarter, lang }, ...server }).answer.error.message;
  assert.match(message({}), JAPANESE);
  assert.doesNotMatch(message({ env: { KAIROS_LANG: 'en' } }), JAPANESE);
  assert.doesNotMatch(message({ flags: ['--lang', 'en'] }), JAPANESE);
  assert.match(message({ flags: ['--lang', 'en'], lang: 'ja' }), JAPANESE);
});
