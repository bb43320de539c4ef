'use strict';

const { Readable } = require('node:stream');

const NEWLINE = 0x0a;

/**
 * The same bytes, a whole line at a time, with the last one ended. Of a line past `limit`, `refuse` gets the two ends.
 * The SDK's transport closes for good on an overlong line, and never reads an unended one.
 * @param {NodeJS.ReadableStream} source
 * @param {number} limit
 * @param {(ends: string) => void} refuse
 */
exports.boundedLines = (source, limit, refuse) => {
  const output = new Readable({ read() {} });
  /** @type {Buffer[]} */
  let parts = [];
  let length = 0;

  /** @param {Buffer} part */
  function take(part) {
    parts.push(part);
    length += part.length;
    if (length > limit) parts.splice(2, parts.length - 4);
    if (part.at(-1) !== NEWLINE) return;
    const line = Buffer.concat(parts);
    if (length > limit) refuse(line.toString());
    else output.push(line);
    [parts, length] = [[], 0];
  }

  source.on('data', (/** @type {Buffer} */ chunk) => {
    for (let start = 0, end = 0; start < chunk.length; start = end) {
      end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      take(chunk.subarray(start, end));
    }
  });
  source.on('end', () => length > 0 && take(Buffer.from([NEWLINE])));
  return output;
};
