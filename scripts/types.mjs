// Writes index.d.ts from what the tools declare in Rust. Build the addon first.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile } from 'json-schema-to-typescript';
import { addon } from '../server/addon.js';
import { root } from './project.mjs';

/**
 * @typedef {Record<string, any>} Schema
 * @typedef {{input: string, with: string, answer: string}} Overload
 * @typedef {{name: string, description: string, input: Schema, signatures: Overload[]}} Declared
 */

const OPTIONS = { additionalProperties: false, bannerComment: '', declareExternallyReferenced: false, style: { singleQuote: true, bracketSpacing: true } };

/**
 * The schema with its references as type names.
 * @param {Schema} schema
 * @returns {Schema}
 */
const withNames = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, value) => (value?.$ref ? { description: value.description, tsType: value.$ref.split('/').pop() } : value));

/**
 * @param {Schema} schema
 * @param {(property: Schema, key: string) => Schema} change
 * @returns {Schema}
 */
function changeOptional(schema, change) {
  if (!schema.properties) return schema;
  const entries = Object.entries(schema.properties).map(([key, property]) => [key, schema.required.includes(key) ? property : change(property, key)]);
  return { ...schema, properties: Object.fromEntries(entries) };
}

/** An answer leaves an optional key out, and never sets it to null. @param {Schema} property */
const withoutNull = ({ anyOf, type, ...rest }) => ({ ...rest, ...(anyOf ? anyOf[0] : { type: [type].flat()[0] }) });

/** A caller may pass `undefined` for an optional key. @param {Schema} property */
const orUndefined = ({ description, ...rest }) => ({ description, anyOf: [rest, { tsType: 'undefined' }] });

/**
 * @param {string} name
 * @param {Schema} schema `tsAlso` holds what JSON Schema cannot say.
 */
async function declareType(name, { tsAlso, description, ...schema }) {
  const text = await compile({ description, ...(tsAlso ? { allOf: [schema, { tsType: `(${tsAlso})` }] } : schema) }, name, OPTIONS);
  return text.replaceAll(/\/\*\*\n +\* (.*)\n +\*\//g, '/** $1 */');
}

/**
 * Overloads that share an input type tell themselves apart in their signatures. The others do so in their types.
 * @param {Declared} declared
 */
function overloadsOf({ input, signatures }) {
  const isShared = signatures.length > 1 && signatures.every((overload) => overload.input === signatures[0].input);
  return signatures.map((overload) => {
    const schema = changeOptional(withNames(input), orUndefined);
    const [key, isOptional] = /(\w+)(\??):/.exec(overload.with)?.slice(1) ?? [];
    if (isShared) delete schema.properties[key];
    else schema.tsAlso = overload.with;
    const mayBeLeftOut = input.required.length === 0 && isOptional;
    const type = isShared ? `${overload.input} & ${overload.with}` : overload.input;
    return { ...overload, schema, parameter: `input${mayBeLeftOut ? '?' : ''}: ${type}` };
  });
}

export async function typeDeclarations() {
  /** @type {{functions: Declared[], $defs: Record<string, Schema>}} */
  const { functions, $defs } = JSON.parse(addon().declarations());
  const types = new Map(Object.entries($defs).map(([name, schema]) => [name, changeOptional(withNames(schema), withoutNull)]));
  const calls = [];
  const promises = [];
  for (const declared of functions) {
    for (const { input, schema, parameter, answer } of overloadsOf(declared)) {
      types.set(input, schema);
      calls.push(`/** ${declared.description} */\nexport function ${declared.name}(${parameter}): ${answer};`);
      promises.push(`  ${declared.name}(${parameter}, options?: CallOptions): Promise<${answer}>;`);
    }
  }
  return `// Made by \`npm run types\` from the tools' declarations in src/api. Do not edit.

${(await Promise.all([...types].map(([name, schema]) => declareType(name, schema)))).join('\n')}
/** A refused call. Every function but \`validate\` can throw it. \`message\` is the findings, rendered with their lines. */
export class KairosError extends Error {
  constructor(error: { kind: ErrorKind; message: string }, diagnostics: Finding[]);
  name: 'KairosError';
  kind: ErrorKind;
  /** At least one. */
  diagnostics: Finding[];
}

${calls.join('\n\n')}

export interface CallOptions {
  /** Stops the work, and rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The same calls, off the main thread. Where one would throw a \`KairosError\`, its promise rejects with it. */
export const promises: {
${promises.join('\n')}
};
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(join(root, 'index.d.ts'), await typeDeclarations());
