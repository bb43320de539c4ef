'use strict';
// Who may speak to the HTTP server.

const { createHash, timingSafeEqual } = require('node:crypto');

/** @param {string} text */
const digest = (text) => createHash('sha256').update(text).digest();

/** @param {string} url */
const hostOf = (url) => (URL.canParse(url) ? new URL(url).hostname : '');

/**
 * Whether a request comes by a name, or from a page, that is not ours. That is how DNS rebinding shows.
 * @param {import('./addon.js').Listening} listening
 * @param {import('node:http').IncomingHttpHeaders} headers
 */
exports.isForeign = ({ allowedHosts }, { host, origin }) =>
  [`http://${host ?? ''}`, origin].some((url) => url !== undefined && !allowedHosts.includes(hostOf(url)));

/**
 * @param {import('./addon.js').Listening} listening
 * @param {import('node:http').IncomingHttpHeaders} headers
 */
exports.isAuthorised = ({ token }, { authorization = '' }) =>
  !token || timingSafeEqual(digest(/^bearer +(.*)$/i.exec(authorization)?.[1] ?? ''), digest(token));
