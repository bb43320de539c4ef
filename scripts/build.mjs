// Builds dist/: the addon for this machine, and the MCP server bundled with the SDK.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { bundleServer } from './bundle.mjs';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');
mkdirSync(dist, { recursive: true });

const cargo = ['build', '--release', '--features', 'addon', '--message-format=json-render-diagnostics', ...process.argv.slice(2)];
const messages = execFileSync('cargo', cargo, { cwd: root, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: Infinity });
const library = messages.trim().split('\n').map((line) => JSON.parse(line))
  .filter((message) => message.target?.name === 'kairos').flatMap((message) => message.filenames ?? [])
  .find((file) => /\.(so|dylib|dll)$/.test(file));

// A rename leaves a running process its old copy.
copyFileSync(library, join(dist, 'kairos.new'));
renameSync(join(dist, 'kairos.new'), join(dist, 'kairos.node'));
await bundleServer(root);
