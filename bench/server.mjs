// The real server on stdio. The client is as thin as can be, so that what is timed is the server.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const bin = fileURLToPath(new URL('../index.js', import.meta.url));

/** `VmHWM` is the peak and `VmRSS` the present size. Linux only. */
export const mebibytes = ({ pid }, field) => new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

export async function startServer() {
  const child = spawn(process.execPath, [bin, '--lang', 'en'], { stdio: 'pipe' });
  const waiting = new Map();
  let lastId = 0;
  const lines = createInterface({ input: child.stdout }).on('line', (line) => {
    const { id, result, error } = JSON.parse(line);
    waiting.get(id)?.(result ?? error);
    waiting.delete(id);
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const request = (method, params) => {
    const id = ++lastId;
    send({ id, method, params });
    return Object.assign(new Promise((resolve) => waiting.set(id, resolve)), { id });
  };
  await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'bench', version: '1' } });
  send({ method: 'notifications/initialized' });
  return {
    child,
    lines,
    send,
    request,
    call: (tool, args) => request('tools/call', { name: `kairos_${tool}`, arguments: args }),
    close: () => child.stdin.end(),
    mebibytes: (field) => mebibytes(child, field),
  };
}
