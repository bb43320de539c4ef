// What the tests share.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const bin = join(root, 'index.js');

export const tz = 'Asia/Tokyo';

/** A whole definition, whose expression is on line 4. */
export const schedule = (expression) => `premise P { calendar-system: Gregorian; tz: "${tz}"; wkst: Mon }
@P
weekdays = everyDay |> filter(d => weekday(d) in [Mon, Tue, Wed, Thu, Fri])
${expression}
`;

export const monthEnd = schedule('monthEnd');
export const lastWeekday = schedule('monthEnd |> roll(Preceding, on: weekdays)');
export const misspelt = schedule('monthEnd |> roll(Preceeding, on: weekdays)');

/** January's last day is a Sunday, February's too, and March's a Wednesday. */
export const quarter = { from: '2027-01-01', to: '2027-04-01', tz };
export const lastWeekdays = ['2027-01-29', '2027-02-26', '2027-03-31'];

/** Runs Node to its end, without the settings of whoever runs the tests. */
export function node(args, { env, ...options } = {}) {
  const { KAIROS_LANG: _lang, NO_COLOR: _plain, FORCE_COLOR: _colour, ...inherited } = process.env;
  return spawnSync(process.execPath, args, { encoding: 'utf8', env: { ...inherited, ...env }, ...options });
}

/** A folder with these files, which lasts as long as the test. */
export function folderWith(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'kairos-test-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
