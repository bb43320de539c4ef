import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A bundled package's heading and its licence files. Some crates ship none, and then the manifest's terms stand in.
 * @param {{name: string, version?: string, license: string, authors?: string[]}} manifest
 * @param {string} folder
 */
export function licenceNotice({ name, version, license, authors = [] }, folder) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|unlicense|copying|notice|contributors)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8'));
  if (texts.length === 0) {
    if (!/^MIT\b/.test(license)) throw new Error(`${name} has no licence file`);
    const terms = readFileSync(new URL('mit.txt', import.meta.url), 'utf8');
    texts.push(`Copyright (c) ${authors.join(', ') || `the authors of ${name}`}\n\n${terms}`);
  }
  return `===== ${version ? `${name} ${version}` : name} (${license}) =====\n\n${texts.join('\n')}`;
}
