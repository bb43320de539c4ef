// What a call would still cost if the addon took no time: writing its arguments, and making its answer's objects.
import kairos from '../index.js';
import { addon } from '../server/addon.js';
import { startServer } from './server.mjs';
import { heading, row, time } from './timing.mjs';

const tz = 'Europe/Paris';
const LAST_WEEKDAY = 'bizDay |> within(month) |> last |> at(T09:00)';
const question = (body, to) => ({ source: `premise { calendar: "weekdays"; tz: "${tz}" }\n${body}`, from: '2031-01-01', to, tz });
const list = (body, to) => () => kairos.list(question(body, to));

function date(count) {
  const dates = Array.from({ length: count }, (_, index) => new Date(Date.UTC(2018, 0, 1 + ((index * 997) % 3000))).toISOString().slice(0, 10));
  return () => kairos.date({ dates, add: { businessDays: 3 }, calendar: 'FR', tz });
}

const JOBS = {
  'last weekday of the month, one year': list(LAST_WEEKDAY, '2032-01-01'),
  'the same, ten years': list(LAST_WEEKDAY, '2041-01-01'),
  'every day, ten years': list('everyDay |> at(T09:00)', '2041-01-01'),
  'three business days after 1 date': date(1),
  'the same, 100,000 dates': date(100_000),
};

export async function floor() {
  heading('ms', 'whole call', 'JavaScript alone');
  const { call } = addon();
  for (const [name, job] of Object.entries(JOBS)) {
    const whole = await time(job, 500);
    let reply;
    addon().call = (...args) => (reply ??= call(...args));
    row(name, whole, await time(job, 500));
    addon().call = call;
  }
  const server = await startServer();
  const small = () => server.call('list', question(LAST_WEEKDAY, '2032-01-01'));
  row('the first over MCP, and a `ping`', await time(small, 1500), await time(() => server.request('ping', {}), 1500));
  server.close();
}
