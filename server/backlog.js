'use strict';
// Replies that HTTP clients have not read yet. Past a size no call begins, and a client that stays slow is cut off.

const MAX_UNREAD_BYTES = 32 * 2 ** 20;
const READING_MS = 30_000;

/** @type {Set<Promise<unknown>>} */
const unread = new Set();
let unreadBytes = 0;

/**
 * @param {import('node:http').ServerResponse} response
 * @param {(string | Buffer)[]} parts Of JSON.
 */
exports.reply = (response, parts) => {
  if (response.destroyed) return;
  const size = parts.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
  const deadline = setTimeout(() => response.destroy(), READING_MS);
  const closed = new Promise((resolve) => response.once('close', resolve)).then(() => {
    clearTimeout(deadline);
    unread.delete(closed);
    unreadBytes -= size;
  });
  unread.add(closed);
  unreadBytes += size;
  response.writeHead(response.statusCode, { 'content-type': 'application/json', 'content-length': size }).cork();
  for (const part of parts) response.write(part);
  response.end();
};

/** @returns {Promise<unknown> | undefined} What to wait for until clients have caught up, unless they have. */
exports.drained = () => (unreadBytes > MAX_UNREAD_BYTES ? Promise.race(unread).then(exports.drained) : undefined);
