'use strict';
// Long calls take turns, which bounds memory. Quick calls never wait for them.

const { default: pLimit } = require('p-limit');
const { Tally } = require('./tally.js');

exports.LONG_CALLS = 2;
/** With arguments of this size waiting, no more are taken in. Each call counts for some, however small. */
const MAX_WAITING_BYTES = 32 * 2 ** 20;
const CALL_BYTES = 16 * 2 ** 10;

const limit = pLimit(exports.LONG_CALLS);
const waiting = new Tally(MAX_WAITING_BYTES);

/**
 * @template T
 * @param {number} size Of the call's arguments.
 * @param {() => Promise<T>} work
 */
exports.inTurn = (size, work) => {
  const result = limit(work);
  waiting.hold(size + CALL_BYTES, result);
  return result;
};

/** What to wait for before another call is taken in, unless there is room. */
exports.room = waiting.room;
