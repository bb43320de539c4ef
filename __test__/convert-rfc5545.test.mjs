// Every example in RFC 5545 section 3.8.5.3, with the dates that it lists. All are in New York.
import assert from 'node:assert/strict';
import test from 'node:test';
import kairos from '../index.js';

const tz = 'America/New_York';
const pad = (number) => String(number).padStart(2, '0');

/** `1997-09: 2 4..8` is the 2nd and the 4th to the 8th, and `2..8/2` every other day. */
function dates(text) {
  let month;
  return text.split(/\s+/).flatMap((word) => {
    if (word.endsWith(':')) return (month = word.slice(0, -1)), [];
    const [first, last = first, step = 1] = word.split(/\.\.|\//).map(Number);
    return Array.from({ length: (last - first) / step + 1 }, (_, index) => `${month}-${pad(first + index * step)}`);
  });
}

const EVERY_20_MINUTES = [9, 10, 11, 12, 13, 14, 15, 16].flatMap((hour) => ['00', '20', '40'].map((minute) => `${pad(hour)}:${minute}`));
const JANUARIES = '1998-01: 1..31 1999-01: 1..31 2000-01: 1..31';
const FIVE_WEEKS = '1997-09: 2 4 9 11 16 18 23 25 30 1997-10: 2';

// The start, the rule, the dates, and the times if not 09:00. A rule with no end is compared up to its last date here.
const EXAMPLES = [
  ['19970902', 'FREQ=DAILY;COUNT=10', '1997-09: 2..11'],
  ['19970902', 'FREQ=DAILY;UNTIL=19971224T000000Z', '1997-09: 2..30 1997-10: 1..31 1997-11: 1..30 1997-12: 1..23'],
  ['19970902', 'FREQ=DAILY;INTERVAL=2', '1997-09: 2..30/2 1997-10: 2..30/2 1997-11: 1..29/2 1997-12: 1 3'],
  ['19970902', 'FREQ=DAILY;INTERVAL=10;COUNT=5', '1997-09: 2 12 22 1997-10: 2 12'],
  ['19980101', 'FREQ=YEARLY;UNTIL=20000131T140000Z;\n BYMONTH=1;BYDAY=SU,MO,TU,WE,TH,FR,SA', JANUARIES],
  ['19980101', 'FREQ=DAILY;UNTIL=20000131T140000Z;BYMONTH=1', JANUARIES],
  ['19970902', 'FREQ=WEEKLY;COUNT=10', '1997-09: 2..30/7 1997-10: 7..28/7 1997-11: 4'],
  ['19970902', 'FREQ=WEEKLY;UNTIL=19971224T000000Z', '1997-09: 2..30/7 1997-10: 7..28/7 1997-11: 4..25/7 1997-12: 2..23/7'],
  ['19970902', 'FREQ=WEEKLY;INTERVAL=2;WKST=SU', '1997-09: 2 16 30 1997-10: 14 28 1997-11: 11 25 1997-12: 9 23 1998-01: 6 20 1998-02: 3 17'],
  ['19970902', 'FREQ=WEEKLY;UNTIL=19971007T000000Z;WKST=SU;BYDAY=TU,TH', FIVE_WEEKS],
  ['19970902', 'FREQ=WEEKLY;COUNT=10;WKST=SU;BYDAY=TU,TH', FIVE_WEEKS],
  [
    '19970901',
    'FREQ=WEEKLY;INTERVAL=2;UNTIL=19971224T000000Z;WKST=SU;\n BYDAY=MO,WE,FR',
    '1997-09: 1 3 5 15 17 19 29 1997-10: 1 3 13 15 17 27 29 31 1997-11: 10 12 14 24 26 28 1997-12: 8 10 12 22',
  ],
  ['19970902', 'FREQ=WEEKLY;INTERVAL=2;COUNT=8;WKST=SU;BYDAY=TU,TH', '1997-09: 2 4 16 18 30 1997-10: 2 14 16'],
  [
    '19970905',
    'FREQ=MONTHLY;COUNT=10;BYDAY=1FR',
    '1997-09: 5 1997-10: 3 1997-11: 7 1997-12: 5 1998-01: 2 1998-02: 6 1998-03: 6 1998-04: 3 1998-05: 1 1998-06: 5',
  ],
  ['19970905', 'FREQ=MONTHLY;UNTIL=19971224T000000Z;BYDAY=1FR', '1997-09: 5 1997-10: 3 1997-11: 7 1997-12: 5'],
  ['19970907', 'FREQ=MONTHLY;INTERVAL=2;COUNT=10;BYDAY=1SU,-1SU', '1997-09: 7 28 1997-11: 2 30 1998-01: 4 25 1998-03: 1 29 1998-05: 3 31'],
  ['19970922', 'FREQ=MONTHLY;COUNT=6;BYDAY=-2MO', '1997-09: 22 1997-10: 20 1997-11: 17 1997-12: 22 1998-01: 19 1998-02: 16'],
  ['19970928', 'FREQ=MONTHLY;BYMONTHDAY=-3', '1997-09: 28 1997-10: 29 1997-11: 28 1997-12: 29 1998-01: 29 1998-02: 26'],
  ['19970902', 'FREQ=MONTHLY;COUNT=10;BYMONTHDAY=2,15', '1997-09: 2 15 1997-10: 2 15 1997-11: 2 15 1997-12: 2 15 1998-01: 2 15'],
  ['19970930', 'FREQ=MONTHLY;COUNT=10;BYMONTHDAY=1,-1', '1997-09: 30 1997-10: 1 31 1997-11: 1 30 1997-12: 1 31 1998-01: 1 31 1998-02: 1'],
  ['19970910', 'FREQ=MONTHLY;INTERVAL=18;COUNT=10;BYMONTHDAY=10,11,12,\n 13,14,15', '1997-09: 10..15 1999-03: 10..13'],
  ['19970902', 'FREQ=MONTHLY;INTERVAL=2;BYDAY=TU', '1997-09: 2..30/7 1997-11: 4..25/7 1998-01: 6..27/7 1998-03: 3..31/7'],
  [
    '19970610',
    'FREQ=YEARLY;COUNT=10;BYMONTH=6,7',
    '1997-06: 10 1997-07: 10 1998-06: 10 1998-07: 10 1999-06: 10 1999-07: 10 2000-06: 10 2000-07: 10 2001-06: 10 2001-07: 10',
  ],
  [
    '19970310',
    'FREQ=YEARLY;INTERVAL=2;COUNT=10;BYMONTH=1,2,3',
    '1997-03: 10 1999-01: 10 1999-02: 10 1999-03: 10 2001-01: 10 2001-02: 10 2001-03: 10 2003-01: 10 2003-02: 10 2003-03: 10',
  ],
  [
    '19970101',
    'FREQ=YEARLY;INTERVAL=3;COUNT=10;BYYEARDAY=1,100,200',
    '1997-01: 1 1997-04: 10 1997-07: 19 2000-01: 1 2000-04: 9 2000-07: 18 2003-01: 1 2003-04: 10 2003-07: 19 2006-01: 1',
  ],
  ['19970519', 'FREQ=YEARLY;BYDAY=20MO', '1997-05: 19 1998-05: 18 1999-05: 17'],
  ['19970512', 'FREQ=YEARLY;BYWEEKNO=20;BYDAY=MO', '1997-05: 12 1998-05: 11 1999-05: 17'],
  ['19970313', 'FREQ=YEARLY;BYMONTH=3;BYDAY=TH', '1997-03: 13 20 27 1998-03: 5..26/7 1999-03: 4..25/7'],
  [
    '19970605',
    'FREQ=YEARLY;BYDAY=TH;BYMONTH=6,7,8',
    `1997-06: 5..26/7 1997-07: 3..31/7 1997-08: 7..28/7 1998-06: 4..25/7 1998-07: 2..30/7 1998-08: 6..27/7
     1999-06: 3..24/7 1999-07: 1..29/7 1999-08: 5..26/7`,
  ],
  [
    '19970902',
    `FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13\nEXDATE;TZID=${tz}:19970902T090000`,
    '1998-02: 13 1998-03: 13 1998-11: 13 1999-08: 13 2000-10: 13',
  ],
  [
    '19970913',
    'FREQ=MONTHLY;BYDAY=SA;BYMONTHDAY=7,8,9,10,11,12,13',
    '1997-09: 13 1997-10: 11 1997-11: 8 1997-12: 13 1998-01: 10 1998-02: 7 1998-03: 7 1998-04: 11 1998-05: 9 1998-06: 13',
  ],
  ['19961105', 'FREQ=YEARLY;INTERVAL=4;BYMONTH=11;BYDAY=TU;\n BYMONTHDAY=2,3,4,5,6,7,8', '1996-11: 5 2000-11: 7 2004-11: 2'],
  ['19970904', 'FREQ=MONTHLY;COUNT=3;BYDAY=TU,WE,TH;BYSETPOS=3', '1997-09: 4 1997-10: 7 1997-11: 6'],
  [
    '19970929',
    'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-2',
    '1997-09: 29 1997-10: 30 1997-11: 27 1997-12: 30 1998-01: 29 1998-02: 26 1998-03: 30',
  ],
  // The RFC lists 15:00 as well, but its UNTIL is 13:00 in New York. The 17:00 that it means is 21:00 UTC.
  ['19970902', 'FREQ=HOURLY;INTERVAL=3;UNTIL=19970902T170000Z', '1997-09: 2', ['09:00', '12:00']],
  ['19970902', 'FREQ=HOURLY;INTERVAL=3;UNTIL=19970902T210000Z', '1997-09: 2', ['09:00', '12:00', '15:00']],
  ['19970902', 'FREQ=MINUTELY;INTERVAL=15;COUNT=6', '1997-09: 2', ['09:00', '09:15', '09:30', '09:45', '10:00', '10:15']],
  ['19970902', 'FREQ=MINUTELY;INTERVAL=90;COUNT=4', '1997-09: 2', ['09:00', '10:30', '12:00', '13:30']],
  ['19970902', 'FREQ=DAILY;BYHOUR=9,10,11,12,13,14,15,16;BYMINUTE=0,20,40', '1997-09: 2 3', EVERY_20_MINUTES],
  ['19970902', 'FREQ=MINUTELY;INTERVAL=20;BYHOUR=9,10,11,12,13,14,15,16', '1997-09: 2 3', EVERY_20_MINUTES],
  ['19970805', 'FREQ=WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=MO', '1997-08: 5 10 19 24'],
  ['19970805', 'FREQ=WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=SU', '1997-08: 5 17 19 31'],
  ['20070115', 'FREQ=MONTHLY;BYMONTHDAY=15,30;COUNT=5', '2007-01: 15 30 2007-02: 15 2007-03: 15 30'],
];

for (const [start, rule, listed, times = ['09:00']] of EXAMPLES) {
  test(rule.replace(/\n ?/g, ''), () => {
    const { source } = kairos.convert({ input: `DTSTART;TZID=${tz}:${start}T090000\nRRULE:${rule}`, tz });
    const days = dates(listed);
    const to = /COUNT|UNTIL/.test(rule) ? '2020-01-01' : new Date(Date.parse(days.at(-1)) + 86_400_000).toISOString().slice(0, 10);
    const report = kairos.list({ source, from: '1990-01-01', to, tz });
    assert.deepEqual(report.results[0].dates, days.flatMap((day) => times.map((time) => `${day}T${time}`)), source);
    assert.deepEqual(kairos.validate({ source, tz }).warnings, [], source);
  });
}
