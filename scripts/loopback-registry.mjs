// A throwaway npm registry on loopback. It has no uplink, so it serves only what is published to it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** Not a devDependency, because it would triple every checkout's install. */
const VERDACCIO = 'verdaccio@6.2.9';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** @param {string} folder Where it is installed, and keeps its packages. */
export async function startRegistry(folder) {
  mkdirSync(folder);
  execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error', VERDACCIO], { stdio: 'inherit' });

  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    storage: 'storage',
    listen: address,
    packages: { '**': { access: '$all', publish: '$all' } },
    auth: { htpasswd: { file: 'htpasswd' } },
    log: { type: 'stdout', level: 'error' },
  };
  writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config));
  const child = spawn(process.execPath, ['node_modules/verdaccio/bin/verdaccio', '--config', 'config.yaml'], { cwd: folder, stdio: 'inherit' });
  process.on('exit', () => child.kill());
  child.unref();

  const url = `http://${address}/`;
  const deadline = Date.now() + 120_000;
  while (!(await fetch(`${url}-/ping`).then(({ ok }) => ok, () => false))) {
    if (child.exitCode !== null || Date.now() > deadline) throw new Error('verdaccio did not start');
    await setTimeout(200);
  }
  return url;
}
