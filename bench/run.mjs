// `npm run bench` runs every part on the last build; `npm run bench -- peers limits` runs some.
import { execFileSync } from 'node:child_process';
import { calendars } from './calendars.mjs';
import { floor } from './floor.mjs';
import { http } from './http.mjs';
import { interfaces } from './interfaces.mjs';
import { endurance, limits } from './limits.mjs';
import { peers } from './peers.mjs';
import { places } from './places.mjs';

// Loading extra certificates would add to every launch.
delete process.env.NODE_EXTRA_CA_CERTS;

const stages = () => execFileSync('cargo', ['bench', '--features', 'stages', '--bench', 'stages', '--bench', 'heap'], { stdio: 'inherit' });
const PARTS = { interfaces, peers, calendars, places, floor, http, limits, endurance, stages };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
for (const part of chosen) await PARTS[part]();
