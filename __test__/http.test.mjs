// The MCP server on Streamable HTTP, on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client as NextClient, StreamableHTTPClientTransport as NextTransport } from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { bin, lastWeekday, lastWeekdays, node, quarter, schedule, tz } from './helpers.mjs';

const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
const call = (name, args) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } });
const endless = call('kairos_next', { source: schedule('everyInstant |> strideBy(1s, from: 2027-01-01) |> filter(t => t != t)'), tz });

async function serve(t, env = {}) {
  const child = spawn(process.execPath, [bin, '--http', '0', '--lang', 'en'], { env: { ...process.env, ...env } });
  t.after(() => child.kill('SIGKILL'));
  const [line] = await once(createInterface({ input: child.stderr }), 'line');
  const url = new URL(/http:\S+/.exec(line)[0]);
  const send = (body, headers = {}, options = {}) =>
    request(url, { method: 'POST', headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers }, ...options })
      .on('error', () => {})
      .end(typeof body === 'string' ? body : JSON.stringify(body));
  async function post(...parts) {
    const [response] = await once(send(...parts), 'response');
    return { status: response.statusCode, headers: response.headers, ...JSON.parse((await text(response)) || '{}') };
  }
  return { child, url, send, post };
}

for (const [name, SomeClient, Transport] of [
  ['@modelcontextprotocol/sdk', Client, StreamableHTTPClientTransport],
  ['@modelcontextprotocol/client', NextClient, NextTransport],
]) {
  test(`the client of ${name} gets tools and resources`, async (t) => {
    const client = new SomeClient({ name: 'test', version: '1' });
    await client.connect(new Transport((await serve(t)).url));
    t.after(() => client.close());
    assert.equal((await client.listTools()).tools.length, 10);
    const { structuredContent } = await client.callTool({ name: 'kairos_list', arguments: { source: lastWeekday, ...quarter } });
    assert.deepEqual(structuredContent.results[0].dates, lastWeekdays);
    assert.match((await client.readResource({ uri: 'kairos://reference/en/roll' })).contents[0].text, /Following/);
  });
}

test('it listens on loopback, and needs no session', async (t) => {
  const { url, post } = await serve(t);
  const { result, headers } = await post(call('kairos_list', { source: lastWeekday, ...quarter }));
  assert.equal(url.hostname, '127.0.0.1');
  assert.deepEqual(result.structuredContent.results[0].dates, lastWeekdays);
  assert.equal(headers['mcp-session-id'], undefined);
});

test('a foreign Host or Origin is forbidden', async (t) => {
  const { post } = await serve(t, { KAIROS_HTTP_HOSTS: 'Team.example' });
  for (const headers of [{ host: 'other.example' }, { origin: 'https://other.example' }, { origin: 'null' }, { host: 'localhost.other.example' }]) {
    assert.equal((await post(ping, headers)).status, 403);
  }
  const named = await post(ping, { host: 'team.example:8443', origin: 'http://localhost:6274' });
  assert.deepEqual([named.status, named.headers['access-control-allow-origin']], [200, 'http://localhost:6274']);
});

test('where there is a token, each request needs it', async (t) => {
  const { post } = await serve(t, { KAIROS_HTTP_TOKEN: 'secret' });
  const tries = [{}, { authorization: 'Bearer guess' }, { authorization: 'secret' }, { authorization: 'Bearer secret' }];
  const replies = await Promise.all(tries.map((headers) => post(ping, headers)));
  assert.deepEqual(replies.map(({ status }) => status), [401, 401, 401, 200]);
});

test('off loopback it starts only with both a token and its names', () => {
  for (const env of [{ KAIROS_HTTP_TOKEN: 'secret' }, { KAIROS_HTTP_HOSTS: 'team.example' }]) {
    const { status, stderr } = node([bin, '--http', '0.0.0.0:0'], { env, timeout: 20_000 });
    assert.deepEqual([status, /http-unguarded/.test(stderr)], [1, true]);
  }
});

test('a port that is taken is one line of error', async (t) => {
  const { status, stderr } = node([bin, '--http', (await serve(t)).url.port]);
  assert.equal(status, 1);
  assert.match(stderr, /^kairos-lang-mcp: .*EADDRINUSE.*\n$/);
});

test('what is no request gets its error', async (t) => {
  const { post } = await serve(t);
  const large = JSON.stringify({ ...ping, params: { text: 'x'.repeat(7e6) } });
  for (const [status, ...parts] of [
    [400, 'hello'],
    [400, [ping]],
    [400, { ...ping, params: null }],
    [413, large],
    [413, large, { 'transfer-encoding': 'chunked' }],
    [405, '', {}, { method: 'GET' }],
    [404, ping, {}, { path: '/' }],
  ]) {
    const reply = await post(...parts);
    assert.deepEqual([reply.status, typeof reply.error.message], [status, 'string']);
  }
  assert.deepEqual((await post(ping)).result, {});
});

// Left to run, the dropped calls would take several minutes.
test('a dropped connection stops its work', { timeout: 60_000 }, async (t) => {
  const { send, post } = await serve(t);
  const dropped = Array.from({ length: 300 }, () => send(endless));
  await post(ping);
  await sleep(1000);
  for (const each of dropped) each.destroy();
  const { result } = await post(call('kairos_list', { source: schedule('everyInstant |> strideBy(1m, from: 2027-01-01)'), ...quarter }));
  assert.equal(result.structuredContent.results[0].points.length, 90 * 1440);
});

// Each waits for a real deadline, so they wait together.
test('a slow client is cut off', { concurrency: true, timeout: 120_000 }, async (t) => {
  const head = 'POST /mcp HTTP/1.1\r\nHost: localhost\r\n';
  const stalling = (start) => async (own) => {
    const { url } = await serve(own);
    const socket = connect(url.port, url.hostname);
    socket.write(start);
    assert.match(await text(socket), /^HTTP\/1.1 408/);
  };
  async function notReading(own) {
    const { send, post } = await serve(own);
    const large = call('kairos_list', { source: schedule('everyInstant |> strideBy(16s, from: 2027-01-01)'), ...quarter });
    const [unread] = await once(send(large), 'response');
    // No call begins while that much lies unread, so this answer follows the cut.
    assert.deepEqual((await post(ping)).result, {});
    await assert.rejects(text(unread), { code: 'ECONNRESET' });
  }
  await Promise.all([
    t.test('in its headers', stalling(head)),
    t.test('in its body', stalling(`${head}Content-Length: 100\r\n\r\n{`)),
    t.test('in reading its reply', notReading),
  ]);
});

test('SIGTERM finishes the replies under way', { skip: process.platform === 'win32' }, async (t) => {
  const { child, send, post } = await serve(t);
  const long = send(endless);
  const response = once(long, 'response');
  await once(long, 'finish');
  await post(ping);
  const exit = once(child, 'exit');
  child.kill('SIGTERM');
  assert.match(await text((await response)[0]), /too-much-work/);
  assert.deepEqual(await exit, [0, null]);
});
