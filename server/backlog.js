'use strict';
// Replies that HTTP clients have not read yet. Past a size no call begins, and a client that stays slow is cut off.

const { Tally } = require('./tally.js');

const MAX_UNREAD_BYTES = 32 * 2 ** 20;
const READING_MS = 30_000;

const unread = new Tally(MAX_UNREAD_BYTES);

/**
 * @param {import('node:http').ServerResponse} response
 * @param {(string | Buffer)[]} parts Of JSON.
 */
exports.reply = (response, parts) => {
  if (response.destroyed) return;
  const size = parts.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
  const deadline = setTimeout(() => response.destroy(), READING_MS);
  unread.hold(size, new Promise((resolve) => response.once('close', resolve)).then(() => clearTimeout(deadline)));
  response.writeHead(response.statusCode, { 'content-type': 'application/json', 'content-length': size }).cork();
  for (const part of parts) response.write(part);
  response.end();
};

/** What to wait for until clients have caught up, unless they have. */
exports.drained = unread.room;
