// Bundles the server with the SDK into one file, and keeps the licence of each package that went in.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** @param {string} root */
export async function bundleServer(root) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['server/mcp.js'],
    outfile: 'dist/mcp.js',
    bundle: true,
    platform: 'node',
    target: 'node20',
    conditions: ['import'],
    minify: true,
    legalComments: 'none',
    banner: { js: '// Bundles @modelcontextprotocol/sdk and its dependencies. Their licences are in mcp.licenses.txt.' },
    metafile: true,
  });
  const folders = new Set(Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const licences = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file`);
    return `===== ${name} ${version} =====\n\n${readFileSync(join(root, folder, file), 'utf8')}`;
  });
  writeFileSync(join(root, 'dist', 'mcp.licenses.txt'), licences.join('\n'));
}
