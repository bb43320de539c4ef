// Time and memory at the limits, and memory over a long life. It reads /proc, so it needs Linux.
import { extremes } from './extremes.mjs';
import { startServer } from './server.mjs';
import { heading, row } from './timing.mjs';
import { SIZES, jobs } from './workloads.mjs';

const TOGETHER = 12;

export async function limits() {
  heading('call', 'ms', 'peak MiB', `peak MiB, ${TOGETHER} at once`);
  for (const [name, [, tool, args]] of Object.entries(extremes)) {
    const [server, start] = [await startServer(), performance.now()];
    await server.call(tool, args);
    const alone = [performance.now() - start, server.mebibytes('VmHWM')];
    await Promise.all(Array.from({ length: TOGETHER }, () => server.call(tool, args)));
    row(name, ...alone, server.mebibytes('VmHWM'));
    server.close();
  }
}

export async function endurance() {
  const calls = [...Object.values(jobs).map((job) => job(SIZES.month)), ['list', { source: 'monthEnd |> rol(' }], ['validate', {}]];
  const server = await startServer();
  heading('calls', 'MiB');
  for (let count = 1; count <= 100_000; count++) {
    await server.call(...calls[count % calls.length]);
    if (count % 10_000 === 0) row(String(count), server.mebibytes('VmRSS'));
  }
  server.close();
}
