// Builds the addon of one platform package: node scripts/build-platform.mjs linux-arm64-gnu
import { join } from 'node:path';
import { compileAddon } from './compile.mjs';
import { platforms, readJson, root } from './project.mjs';

const OLDEST_GLIBC = '2.17';

const [platform = '', ...rest] = process.argv.slice(2);
if (!platforms().includes(platform)) {
  console.error(`Name one of: ${platforms().join(', ')}`);
  process.exit(1);
}
const folder = join(root, 'npm', platform);
const { os: [os], rustTarget: target } = readJson(folder, 'package.json');

// Zig links for other systems, and against an older glibc than the machine's own.
const command = os === 'linux' || os !== process.platform ? 'zigbuild' : 'build';
compileAddon(folder, { command, target, args: ['--target', target.endsWith('-gnu') ? `${target}.${OLDEST_GLIBC}` : target, ...rest] });
