// What the scripts need to know about this checkout.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string[]} path */
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** The folders of npm/, named as server/platform.js names a machine. */
export const platforms = () => readdirSync(join(root, 'npm'), { withFileTypes: true }).filter((entry) => entry.isDirectory()).map(({ name }) => name);
