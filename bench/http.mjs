// The HTTP server under 64 connections on loopback. It reads /proc, so it needs Linux.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { extremes } from './extremes.mjs';
import { bin, mebibytes } from './server.mjs';
import { heading, row } from './timing.mjs';
import { SIZES, jobs } from './workloads.mjs';

const CONNECTIONS = 64;
const MS = 3000;
const CALLS = {
  'a month of paydays': jobs.roll(SIZES.month),
  'a decade of business days': jobs.at(SIZES.decade),
  '500,000 points': extremes['500,000 points'].slice(1),
};

export async function http() {
  heading('call', 'requests a second', 'peak MiB');
  for (const [name, [tool, args]] of Object.entries(CALLS)) {
    const child = spawn(process.execPath, [bin, '--http', '0']);
    const [url] = /http:\S+/.exec(await once(createInterface({ input: child.stderr }), 'line'));
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
    const options = { method: 'POST', headers, agent: new Agent({ keepAlive: true }) };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: `kairos_${tool}`, arguments: args } });
    const start = performance.now();
    let count = 0;
    async function connection() {
      for (; performance.now() < start + MS; count++) {
        const [response] = await once(request(url, options).end(body), 'response');
        assert.equal(response.statusCode, 200);
        await once(response.resume(), 'end');
      }
    }
    await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    row(name, (1000 * count) / (performance.now() - start), mebibytes(child, 'VmHWM'));
    child.kill();
  }
}
