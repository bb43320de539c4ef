// Packs a release into release/: the main package, each platform package that is built, and server.json.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { platformName } from '../server/platform.js';
import { bundleServer } from './bundle.mjs';
import { platforms, root } from './project.mjs';
import { packMain, packPlatform, registryEntry } from './release.mjs';

const release = join(root, 'release');
rmSync(release, { recursive: true, force: true });
mkdirSync(join(release, 'platforms'), { recursive: true });

await bundleServer();
const packed = [packMain(release)];
for (const platform of platforms()) {
  const folders = [join(root, 'npm', platform), ...(platform === platformName() ? [join(root, 'dist')] : [])];
  const built = folders.find((folder) => existsSync(join(folder, 'kairos.node')));
  if (built) packed.push(packPlatform(platform, built, join(release, 'platforms')));
  else console.warn(`${platform} is not built, and is left out`);
}
writeFileSync(join(release, 'server.json'), `${JSON.stringify(registryEntry(), null, 2)}\n`);
for (const { tarball, size } of packed) console.log(`${(size / 1e6).toFixed(2)} MB  ${tarball}`);
