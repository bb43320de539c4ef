// The packages as they are published. All of their names and versions come from the checkout's package.json.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { platforms, readJson, root } from './project.mjs';

/** @typedef {{name: string, tarball: string, size: number}} Packed */

const manifest = readJson(root, 'package.json');
const ADDON = ['kairos.node', 'kairos.licenses.txt'];

// Provenance and the MCP registry both check a package against the repository that publishes it.
const { GITHUB_REPOSITORY } = process.env;
const repositoryUrl = GITHUB_REPOSITORY && `https://github.com/${GITHUB_REPOSITORY}`;
const mcpName = GITHUB_REPOSITORY && `io.github.${GITHUB_REPOSITORY}`;
const common = { version: manifest.version, ...(repositoryUrl && { repository: { type: 'git', url: `git+${repositoryUrl}.git` } }) };

/**
 * @param {{name: string}} published Its package.json.
 * @param {[from: string, to: string][]} files
 * @param {string} destination
 * @returns {Packed}
 */
function pack(published, files, destination) {
  const stage = mkdtempSync(join(tmpdir(), 'kairos-pack-'));
  try {
    for (const [from, to] of [...files, [join(root, 'LICENSE'), 'LICENSE']]) cpSync(from, join(stage, to), { recursive: true });
    writeFileSync(join(stage, 'package.json'), `${JSON.stringify(published, null, 2)}\n`);
    const packed = execFileSync('npm', ['pack', '--json', '--pack-destination', destination], { cwd: stage, encoding: 'utf8' });
    const [{ filename, size }] = Object.values(JSON.parse(packed));
    return { name: published.name, tarball: join(destination, filename), size };
  } finally {
    rmSync(stage, { recursive: true });
  }
}

/**
 * The main package has no addon and no scripts, and names the platform packages.
 * A checkout cannot name them, or its own install would ask the registry for them.
 * @param {string} destination
 */
export function packMain(destination) {
  const { private: _private, scripts: _scripts, devDependencies: _devDependencies, files, ...kept } = manifest;
  const optionalDependencies = Object.fromEntries(platforms().map((platform) => [`${manifest.name}-${platform}`, manifest.version]));
  /** @type {string[]} */
  const paths = [...files, ...readdirSync(root).filter((name) => name.startsWith('README'))];
  const shipped = paths.filter((path) => !ADDON.some((name) => path === `dist/${name}`));
  return pack({ ...kept, ...common, mcpName, optionalDependencies }, shipped.map((path) => [join(root, path), path]), destination);
}

/**
 * @param {string} platform
 * @param {string} built The folder that holds its addon.
 * @param {string} destination
 */
export function packPlatform(platform, built, destination) {
  const { rustTarget: _rustTarget, ...kept } = readJson(root, 'npm', platform, 'package.json');
  return pack({ ...kept, ...common, name: `${manifest.name}-${platform}` }, ADDON.map((name) => [join(built, name), name]), destination);
}

/** server.json, for the main package as it is published. */
export function registryEntry() {
  const { version, name: identifier } = manifest;
  const server = readJson(root, 'server.json');
  const repository = repositoryUrl && { url: repositoryUrl, source: 'github' };
  return { ...server, name: mcpName ?? server.name, version, repository, packages: [{ ...server.packages[0], identifier, version }] };
}
