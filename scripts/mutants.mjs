// Puts a random sample of faults into the evaluator, one at a time, and fails unless the tests catch nine in ten.
// Usage: npm run mutants -- [SEED] [COUNT]. It needs `cargo install cargo-mutants`.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.mjs';

const [seed = String(randomInt(1e6)), count = '160'] = process.argv.slice(2);
const files = ['check', 'plan', 'eval', 'lint'].flatMap((folder) => ['--file', `src/${folder}/**`]);
const tests = ['cases', 'findings', 'laws', 'searches'].flatMap((name) => ['--cargo-arg', `--test=${name}`]);

const all = execFileSync('cargo', ['mutants', '--list', ...files], { cwd: root, encoding: 'utf8', maxBuffer: 1 << 26 }).trim().split('\n');
/** @param {string} mutant */
const lot = (mutant) => createHash('sha256').update(`${seed} ${mutant}`).digest('hex');
const drawn = all.map((mutant) => `${lot(mutant)} ${mutant}`).toSorted().slice(0, Number(count));
const sample = drawn.flatMap((line) => ['--re', `^${line.slice(line.indexOf(' ') + 1).replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`]);

console.log(`Seed ${seed}: ${drawn.length} of ${all.length} mutants`);
const options = ['--profile', 'mutants', '--timeout', '40', '--output', 'target', '--gitignore', 'true'];
spawnSync('cargo', ['mutants', ...options, ...files, ...tests, ...sample], { cwd: root, stdio: 'inherit' });

const { caught, missed, timeout, unviable } = JSON.parse(readFileSync(join(root, 'target/mutants.out/outcomes.json'), 'utf8'));
const share = (caught + timeout) / (caught + timeout + missed);
console.log(`${caught} caught, ${timeout} timed out, ${missed} missed, ${unviable} unviable: ${(100 * share).toFixed(1)}% of the viable`);
process.exitCode = share >= 0.9 ? 0 : 1;
