// A built-in calendar, beside the premise that `holidays` writes for the same year.
import kairos from '../index.js';
import { heading, row, time } from './timing.mjs';

const CLOSING = 'monthEnd |> roll(Preceding, on: bizDay) |> shift(-3, unit: bizDay) |> at(T17:00)';
const year = { from: '2027-01-01', to: '2028-01-01' };

export async function places() {
  heading('ms', '`calendar: "CODE"`', "The year's premise, written out");
  for (const calendar of ['DE-BY', 'CN', 'GB', 'AE']) {
    const premises = [`premise { calendar: "${calendar}" }`, kairos.holidays({ calendar, ...year }).premise];
    const figures = [];
    for (const premise of premises) figures.push(await time(() => kairos.list({ source: `${premise}\n${CLOSING}`, ...year, tz: 'UTC' }), 300));
    row(`\`${calendar}\``, ...figures);
  }
}
