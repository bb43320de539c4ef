// Compiles the addon, and keeps the licence of all that went in.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { licenceNotice } from './licences.mjs';
import { root } from './project.mjs';

/**
 * @typedef {{id: string, name: string, version: string, license: string, authors: string[], manifest_path: string, targets: {kind: string[]}[]}} Crate
 * @typedef {{id: string, deps: {pkg: string, dep_kinds: {kind: string | null}[]}[]}} Edges
 */

// Left alone, pest calls `memcmp` for each character of the grammar. A Cargo profile cannot hold this flag.
const EAGER_INLINING = "target.'cfg(all())'.rustflags=['-Cllvm-args=-inlinehint-threshold=1000']";

/**
 * Cargo explains its own failures, and a thrown error would bury that under its JSON.
 * @param {string} command
 * @param {string[]} args
 */
function cargo(command, args) {
  const { status, stdout } = spawnSync('cargo', [command, '--features', 'addon', ...args], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
  if (status !== 0) process.exit(status ?? 1);
  return stdout;
}

/**
 * Macros, build scripts and tests put no code of their own into the addon.
 * @param {string} target
 */
function linkedCrates(target) {
  /** @type {{packages: Crate[], resolve: {root: string, nodes: Edges[]}}} */
  const { packages, resolve } = JSON.parse(cargo('metadata', ['--format-version=1', '--filter-platform', target]));
  const macros = new Set(packages.filter(({ targets }) => targets.some(({ kind }) => kind.includes('proc-macro'))).map(({ id }) => id));
  const linked = new Set([resolve.root]);
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (!macros.has(pkg) && dep_kinds.some(({ kind }) => kind === null)) linked.add(pkg);
    }
  }
  return packages.filter(({ id }) => linked.has(id) && id !== resolve.root);
}

function hostTarget() {
  const target = /^host: (.+)$/m.exec(execFileSync('rustc', ['-vV'], { encoding: 'utf8' }))?.[1];
  if (!target) throw new Error('rustc did not name its host');
  return target;
}

/**
 * Writes kairos.node and kairos.licenses.txt into `folder`.
 * @param {string} folder
 * @param {{command?: string, args?: string[], target?: string}} how
 */
export function compileAddon(folder, { command = 'build', args = [], target = hostTarget() }) {
  const library = cargo(command, ['--release', '--config', EAGER_INLINING, '--message-format=json-render-diagnostics', ...args])
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .flatMap((message) => (message.target?.name === 'kairos' && message.filenames) || [])
    .find((file) => /\.(so|dylib|dll)$/.test(file));

  mkdirSync(folder, { recursive: true });
  // A rename leaves a running process its old copy.
  copyFileSync(library, join(folder, 'kairos.new'));
  renameSync(join(folder, 'kairos.new'), join(folder, 'kairos.node'));

  const notices = linkedCrates(target).map((crate) => licenceNotice(crate, dirname(crate.manifest_path)));
  const holidays = licenceNotice({ name: 'Holiday data, from the sources that its NOTICE names', license: 'MIT AND Apache-2.0 AND Unicode-3.0 AND CC-BY-4.0' }, join(root, 'data/holidays'));
  const zoneNames = licenceNotice({ name: "Windows zone names from Unicode's CLDR", license: 'Unicode-3.0' }, join(root, 'data/windows-zones'));
  const heading = "kairos.node holds Rust's standard library (MIT OR Apache-2.0), and what follows.\n";
  writeFileSync(join(folder, 'kairos.licenses.txt'), [heading, holidays, zoneNames, ...notices].join('\n'));
}
