'use strict';
// The Node API: arguments go to the addon as JSON, and the answer comes back as JSON.

const { addon } = require('./addon.js');

/** @typedef {import('../index.d.ts').Finding} Finding */

class KairosError extends Error {
  /**
   * @param {{kind: Finding['kind'], message: string}} error
   * @param {Finding[]} diagnostics
   */
  constructor({ kind, message }, diagnostics) {
    super(message);
    this.name = 'KairosError';
    this.kind = kind;
    this.diagnostics = diagnostics;
  }
}

const LANG = process.env.KAIROS_LANG ?? '';

/**
 * What JSON cannot hold goes over as the reason, in a string, which the addon refuses like any non-object.
 * @param {unknown} args
 */
function encode(args = {}) {
  try {
    return JSON.stringify(args) ?? 'null';
  } catch (error) {
    return JSON.stringify(String(error));
  }
}

/** @param {import('./addon.js').Reply} reply */
function decode(reply) {
  if (typeof reply !== 'string') return withColumns(JSON.parse(reply[0]), reply[1], reply[2]);
  const answer = JSON.parse(reply);
  if (answer.error) throw new KairosError(answer.error, answer.diagnostics);
  return answer;
}

/**
 * Deals the dates and points out to the results. Until then, each `points` is a count.
 * @param {{dates: string[], weekdays: string[]} | {results: {dates: string[], points: number | number[]}[]}} answer Of `date`, or a report.
 * @param {string} text Labels, each after a character whose code is its length.
 * @param {Float64Array} points
 */
function withColumns(answer, text, points) {
  let at = 0;
  /** @param {number} count */
  const labels = (count) => {
    const own = /** @type {string[]} */ ([]);
    own.length = count;
    for (let i = 0; i < count; i++) own[i] = text.slice(at + 1, (at += 1 + text.charCodeAt(at)));
    return own;
  };
  if (!('results' in answer)) return Object.assign(answer, { dates: labels(answer.weekdays.length) });
  let start = 0;
  for (const result of answer.results) {
    const own = /** @type {number[]} */ ([]);
    own.length = Number(result.points);
    for (let i = 0; i < own.length; i++) own[i] = points[start + i];
    result.dates = labels(own.length);
    result.points = own;
    start += own.length;
  }
  return answer;
}

/**
 * Starts a job on another thread, and stops it when the signal says so.
 * @template T
 * @param {(job: import('./addon.js').Job) => Promise<T>} start
 * @param {AbortSignal | undefined} signal
 */
async function runJob(start, signal) {
  signal?.throwIfAborted();
  const job = new (addon().Job)();
  const { promise, reject } = pending();
  const cancel = () => {
    job.cancel();
    reject(signal?.reason);
  };
  signal?.addEventListener('abort', cancel);
  try {
    return await Promise.race([start(job), promise]);
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** A promise that can only fail, so that an abort need not wait for the job's turn on a thread. */
function pending() {
  /** @type {(reason: unknown) => void} */
  let reject = () => {};
  /** @type {Promise<never>} */
  const promise = new Promise((_, fail) => (reject = fail));
  return { promise, reject };
}

/** @param {string} tool */
const callSync = (tool) => (/** @type {unknown} */ args) => decode(addon().call(tool, encode(args), LANG));

/** @param {string} tool */
const callAsync =
  (tool) =>
  async (/** @type {unknown} */ args, /** @type {{signal?: AbortSignal} | undefined} */ options = undefined) =>
    decode(await runJob((job) => job.call(tool, encode(args), LANG), options?.signal));

module.exports = { KairosError, callSync, callAsync, encode, runJob, LANG };
