'use strict';

const { Readable } = require('node:stream');

const NEWLINE = 0x0a;

/**
 * The same bytes, except that a line is cut off past `limit` and the last one is ended.
 * The SDK's transport closes for good on an overlong line, and never reads an unended one.
 * @param {NodeJS.ReadableStream} source
 * @param {number} limit
 */
exports.boundedLines = (source, limit) => {
  const output = new Readable({ read() {} });
  let length = 0;
  source.on('data', (/** @type {Buffer} */ chunk) => {
    const start = length > limit ? chunk.indexOf(NEWLINE) : 0;
    if (start === -1) return;
    const lastEnd = chunk.lastIndexOf(NEWLINE);
    length = lastEnd === -1 ? length + chunk.length : chunk.length - lastEnd - 1;
    output.push(start === 0 ? chunk : chunk.subarray(start));
  });
  source.on('end', () => length > 0 && output.push('\n'));
  return output;
};
