// Puts a sample of faults into the evaluator, one at a time, and fails unless the tests catch nine in ten.
// The sample is every nth mutant from a random start. To repeat a run, give its start: npm run mutants -- START.
import { execFileSync, spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.mjs';

const SAMPLE = 151;
const files = ['check', 'plan', 'eval', 'lint'].flatMap((folder) => ['--file', `src/${folder}/**`]);
const tests = ['cases', 'findings', 'laws', 'limits', 'searches', 'work'].map((name) => `--cargo-arg=--test=${name}`);

const total = execFileSync('cargo', ['mutants', '--list', ...files], { cwd: root, encoding: 'utf8', maxBuffer: 1 << 26 }).trim().split('\n').length;
const stride = Math.floor(total / SAMPLE);
const start = process.argv[2] ?? randomInt(stride);
console.log(`One in ${stride} of ${total} mutants, from start ${start}`);

const sample = ['--shard', `${start}/${stride}`, '--sharding', 'round-robin'];
const options = ['--profile', 'mutants', '--timeout', '40', '--output', 'target', '--gitignore', 'true'];
spawnSync('cargo', ['mutants', ...files, ...tests, ...sample, ...options], { cwd: root, stdio: 'inherit' });

const { caught, missed, timeout, unviable } = JSON.parse(readFileSync(join(root, 'target/mutants.out/outcomes.json'), 'utf8'));
const share = (caught + timeout) / (caught + timeout + missed);
console.log(`${caught} caught, ${timeout} timed out, ${missed} missed, ${unviable} unviable: ${(100 * share).toFixed(1)}% of the viable`);
process.exitCode = share >= 0.9 ? 0 : 1;
