// Times every job through `require`, MCP and the command line.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import kairos from '../index.js';
import { bin, startServer } from './server.mjs';
import { heading, row, time } from './timing.mjs';
import { SIZES, jobs } from './workloads.mjs';

/** The same call as a command, with its texts saved in `folder`. */
function command(folder, tool, args) {
  const words = Object.entries(args).flatMap(([key, value]) => {
    if (key === 'word' || (key === 'calendar' && tool === 'holidays')) return value;
    if (key === 'add') return ['--add', Object.entries(value).map((amount) => amount.join('=')).join()];
    if (!['source', 'before', 'after', 'input', 'dates'].includes(key)) return [key === 'n' ? '-n' : `--${key}`, ...(value === true ? [] : [String(value)])];
    writeFileSync(join(folder, key), [value].flat().join('\n'));
    return join(folder, key);
  });
  return [bin, tool, ...words];
}

function run(words) {
  try {
    execFileSync(process.execPath, words, { maxBuffer: Infinity, stdio: 'pipe' });
  } catch (error) {
    // 2 is `next` finding too few.
    if (error.status !== 2) throw error;
  }
}

export async function interfaces() {
  const [server, folder] = [await startServer(), mkdtempSync(join(tmpdir(), 'kairos-bench-'))];
  heading('ms', ...['require', 'MCP', 'command'].flatMap((way) => Object.keys(SIZES).map((size) => `${way}, ${size}`)));
  for (const [name, job] of Object.entries(jobs)) {
    const figures = [[], [], []];
    for (const [tool, args] of Object.values(SIZES).map(job)) {
      const words = command(folder, tool, args);
      figures[0].push(await time(() => kairos[tool === 'export' ? 'exportAs' : tool](args)));
      figures[1].push(await time(() => server.call(tool, args)));
      figures[2].push(await time(() => run(words)));
    }
    row(name, ...figures.flat());
  }
  row('Node alone', '', '', '', '', await time(() => run(['-e', '0'])), '');
  server.close();
  rmSync(folder, { recursive: true });
}
