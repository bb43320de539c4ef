// Builds dist/: the addon for this machine, and the MCP server bundled with the SDK. Arguments go to cargo.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { bundleServer } from './bundle.mjs';
import { compileAddon } from './compile.mjs';
import { root } from './project.mjs';

if (spawnSync('cargo', ['--version']).error) {
  console.error('Building from source needs Rust, and cargo is not on the PATH. Install it from https://rustup.rs and try again.');
  process.exit(1);
}
compileAddon(join(root, 'dist'), { args: process.argv.slice(2) });
await bundleServer();
