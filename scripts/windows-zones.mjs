// Regenerates data/windows-zones from the newest release of Unicode's CLDR.
import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './project.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'cldr-'));
writeFileSync(join(scratch, 'package.json'), '{}');
execSync('npm install --no-audit --no-fund cldr-core cldr-bcp47', { cwd: scratch, stdio: 'inherit' });
const read = (/** @type {string} */ path) => JSON.parse(readFileSync(join(scratch, 'node_modules', path), 'utf8'));

/** @type {{mapZone: {_other: string, _type: string, _territory: string}}[]} */
const mappings = read('cldr-core/supplemental/windowsZones.json').supplemental.windowsZones.mapTimezones;
/** @type {{_alias?: string, _iana?: string}[]} */
const zones = Object.values(read('cldr-bcp47/bcp47/timezone.json').keyword.u.tz);
// CLDR never renames a zone, so it says Asia/Calcutta where IANA now says Asia/Kolkata.
const currentName = (/** @type {string} */ name) => zones.find((zone) => zone._alias?.split(' ').includes(name))?._iana ?? name;

const rows = mappings
  .map(({ mapZone }) => mapZone)
  .filter((zone) => zone._territory === '001')
  .map((zone) => `${zone._other}\t${currentName(zone._type)}\n`);
const folder = join(root, 'data/windows-zones');
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'names.tsv'), rows.sort().join(''));
copyFileSync(join(scratch, 'node_modules/cldr-core/LICENSE'), join(folder, 'LICENSE'));
console.log(`${rows.length} names from CLDR ${read('cldr-core/package.json').version}`);
rmSync(scratch, { recursive: true });
