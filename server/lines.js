'use strict';

const NEWLINE = 0x0a;

/**
 * Cuts a stream's chunks into lines, each with its line break. The SDK's transport closes for good on an overlong line,
 * so of one past `limit` only the two ends are kept.
 */
exports.Lines = class {
  /** @type {Buffer[]} */
  #chunks = [];
  /** @type {Buffer[]} */
  #parts = [];
  #length = 0;
  #limit;

  /** @param {number} limit */
  constructor(limit) {
    this.#limit = limit;
  }

  /** @param {Buffer} chunk */
  add(chunk) {
    this.#chunks.push(chunk);
  }

  get hasMore() {
    return this.#chunks.length > 0;
  }

  /** @returns {{bytes: Buffer, isWhole: boolean} | undefined} */
  next() {
    for (let chunk; (chunk = this.#chunks.shift()); ) {
      const end = chunk.indexOf(NEWLINE) + 1 || chunk.length;
      if (end < chunk.length) this.#chunks.unshift(chunk.subarray(end));
      this.#parts.push(chunk.subarray(0, end));
      this.#length += end;
      const isWhole = this.#length <= this.#limit;
      if (!isWhole) this.#parts.splice(2, this.#parts.length - 4);
      if (chunk[end - 1] === NEWLINE) {
        this.#length = 0;
        return { bytes: Buffer.concat(this.#parts.splice(0)), isWhole };
      }
    }
    return undefined;
  }
};
