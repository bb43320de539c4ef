// Programs that tests compare with, where they are installed.
import { spawnSync } from 'node:child_process';

export const { RRuleSet } = await import('../peers/rrule-rust.mjs').catch(() => ({}));
export const hasSystemd = spawnSync('systemd-analyze', ['--version']).status === 0;

/** The instants after `from` at which systemd would run a calendar event. There are none where it gives up its search. */
export function systemdRuns(event, from, count) {
  const flags = ['calendar', `--base-time=@${from / 1000}`, `--iterations=${count}`, event];
  const { stdout: report, stderr } = spawnSync('systemd-analyze', flags, { encoding: 'utf8', env: { ...process.env, TZ: 'UTC' } });
  if (stderr && !stderr.includes('Failed to determine next elapse')) throw new Error(stderr);
  return [...report.matchAll(/(?:Next elapse|Iter\w*\.? #\d+): \w+ (\S+) (\S+) UTC/g)].map(([, date, time]) => Date.parse(`${date}T${time}Z`));
}
