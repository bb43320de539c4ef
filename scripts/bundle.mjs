// Bundles each server with the SDK into one file, and keeps the licence of each package that went in.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licenceNotice } from './licences.mjs';
import { readJson, root } from './project.mjs';

export async function bundleServer() {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['server/stdio.js', 'server/http.js'],
    outdir: 'dist',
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
  const licences = [...folders].sort().map((folder) => licenceNotice(readJson(root, folder, 'package.json'), join(root, folder)));
  writeFileSync(join(root, 'dist', 'mcp.licenses.txt'), licences.join('\n'));
}
