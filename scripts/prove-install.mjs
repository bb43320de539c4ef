// Installs a built checkout in each way that a user can, outside the checkout, and uses what arrives.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { platformName } from '../server/platform.js';
import { startRegistry } from './loopback-registry.mjs';
import { platforms, readJson, root } from './project.mjs';
import { packMain, packPlatform } from './release.mjs';

/** @typedef {Record<string, string>} Env */

const MAX_PACKED_BYTES = 6e6;
const QUESTION = { source: readFileSync(join(root, 'examples/month-end-japan.kairos'), 'utf8'), from: '2026-05-01', tz: 'Asia/Tokyo' };
const ANSWER = '2026-05-29';

const { name } = readJson(root, 'package.json');
const scratch = mkdtempSync(join(tmpdir(), 'kairos-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// `npm run` passes on the checkout's own paths, which a user's shell does not have.
const userEnv = /** @type {Env} */ (Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(key))));

/**
 * @param {string} cwd
 * @param {Env} env
 * @param {string} command
 * @param {string[]} args
 */
const run = (cwd, env, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/** @param {string} label */
function folder(label) {
  mkdirSync(join(scratch, label));
  return join(scratch, label);
}

/**
 * A user who has Node and a shell but no Rust, an empty cache, and only our registry.
 * @param {string} registry
 * @returns {Env}
 */
function withoutRust(registry) {
  const home = mkdtempSync(join(scratch, 'home-'));
  for (const program of ['node', 'npm', 'npx', 'sh']) {
    const found = userEnv.PATH.split(delimiter).map((path) => join(path, program)).find(existsSync);
    symlinkSync(program === 'node' ? process.execPath : String(found), join(home, program));
  }
  // npm publishes only with a token, though this registry asks for none.
  writeFileSync(join(home, '.npmrc'), `${registry.replace('http:', '')}:_authToken=unused\naudit=false\nfund=false\nupdate-notifier=false\nloglevel=error\n`);
  return { HOME: home, PATH: home, npm_config_registry: registry };
}

/**
 * @param {string} cwd
 * @param {Env} env
 * @param {string[]} args What to give npx.
 */
async function checkServer(cwd, env, ...args) {
  const client = new Client({ name: 'prove-install', version: '1' });
  await client.connect(new StdioClientTransport({ command: 'npx', args, cwd, env }));
  const report = await client.callTool({ name: 'kairos_next', arguments: QUESTION });
  assert.deepEqual(/** @type {import('../index.js').NextReport} */ (report.structuredContent).results[0].dates, [ANSWER]);
  const { contents: [page] } = await client.readResource({ uri: 'kairos://reference/en/roll' });
  assert.deepEqual('text' in page && page.text, readFileSync(join(root, 'reference/en/roll.md'), 'utf8'));
  await client.close();
}

/**
 * @param {string} project Has the package in its node_modules.
 * @param {Env} env
 * @param {string[]} packages All that it should have.
 */
function checkLibrary(project, env, packages) {
  const installed = Object.keys(readJson(project, 'node_modules/.package-lock.json').packages);
  assert.deepEqual(installed.sort(), packages.map((each) => `node_modules/${each}`).sort());
  const use = `process.stdout.write(next(${JSON.stringify(QUESTION)}).results[0].dates[0])`;
  assert.equal(run(project, env, 'node', '-e', `const { next } = require('${name}'); ${use}`), ANSWER);
  assert.equal(run(project, env, 'node', '--input-type=module', '-e', `import { next } from '${name}'; ${use}`), ANSWER);
}

/**
 * @param {string} label
 * @param {Env} env
 * @param {string[]} specs
 * @param {string[]} packages
 */
async function checkInstall(label, env, specs, packages) {
  const project = folder(label);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, env, 'npm', 'install', ...specs);
  checkLibrary(project, env, packages);
  await checkServer(project, env, '--offline', '--no', 'kairos-lang-mcp');
  console.log(`ok  ${label}`);
}

const tarballs = folder('packed');
const main = packMain(tarballs);
const own = packPlatform(platformName(), join(root, 'dist'), tarballs);
assert.ok(main.size + own.size < MAX_PACKED_BYTES, `${main.size + own.size} bytes packed`);
console.log(`ok  packed: ${main.size} + ${own.size} bytes`);

const registry = await startRegistry(join(scratch, 'registry'));
await checkInstall('tarballs', withoutRust(registry), ['--offline', main.tarball, own.tarball], [name, own.name]);

// The other platforms are published with an empty addon: npm must pass them over.
const empty = folder('empty');
for (const file of ['kairos.node', 'kairos.licenses.txt']) writeFileSync(join(empty, file), '');
const others = platforms().filter((platform) => platform !== platformName()).map((platform) => packPlatform(platform, empty, tarballs));
const publisher = withoutRust(registry);
for (const { tarball } of [...others, own, main]) run(tarballs, publisher, 'npm', 'publish', '--registry', registry, tarball);

const user = withoutRust(registry);
await checkServer(folder('npx'), user, '-y', name);
const npxCache = join(user.HOME, '.npm/_npx');
const fetched = join(npxCache, readdirSync(npxCache)[0]);
checkLibrary(fetched, user, [name, own.name]);
assert.equal(readJson(fetched, 'node_modules', name, 'package.json').scripts, undefined);
console.log('ok  npx');

// A repository of its own holds the work tree as it is, committed or not.
const repository = folder('repository.git');
const git = ['--git-dir', repository, '--work-tree', root, '-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
run(repository, userEnv, 'git', 'init', '--quiet', '--bare', '--initial-branch=main');
run(root, userEnv, 'git', ...git, 'add', '--all');
run(root, userEnv, 'git', ...git, 'commit', '--quiet', '--message=Snapshot');
// The point is that it builds, so it is spared the optimiser.
const quickBuild = { CARGO_TARGET_DIR: folder('target'), CARGO_PROFILE_RELEASE_OPT_LEVEL: '0', CARGO_PROFILE_RELEASE_LTO: 'off' };
await checkInstall('git', { ...userEnv, ...quickBuild }, ['--no-audit', '--no-fund', '--allow-git=root', `git+${pathToFileURL(repository)}`], [name]);
