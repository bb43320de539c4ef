'use strict';
// What every transport knows of our messages.

/** Above the addon's limit on a call, so that it is the addon that names the limit. */
exports.MAX_MESSAGE_BYTES = 6 * 2 ** 20;
exports.TOO_LARGE = `The message is larger than the limit of ${exports.MAX_MESSAGE_BYTES} bytes. Supply fewer dates.`;

const END = Buffer.from('}\n');

/**
 * The pieces of a response whose result the addon has already written as JSON, if it is one.
 * @param {import('@modelcontextprotocol/sdk/types.js').JSONRPCMessage} message
 */
exports.resultParts = (message) =>
  'result' in message && Buffer.isBuffer(message.result.json)
    ? [`{"jsonrpc":"2.0","id":${JSON.stringify(message.id)},"result":`, message.result.json, END]
    : undefined;
