'use strict';
// The SDK's stdio transport, taught to send a result that the addon has already written as JSON.

const { StdioServerTransport } = require('@modelcontextprotocol/sdk/server/stdio.js');
const { boundedLines } = require('./lines.js');

/** Above the addon's limit on a call, so that it is the addon that names the limit. */
const MAX_LINE_BYTES = 6 * 2 ** 20;
const INVALID_REQUEST = -32600;
const END = Buffer.from('}\n');

/**
 * Answers an overlong request, whose `id` stands before its `params` or after them, so that the client does not wait.
 * @param {string} ends
 */
function refuse(ends) {
  const [head, tail] = [ends.slice(0, 200).split('"params"')[0], ends.slice(-200).trimEnd().slice(0, -1).split('}').at(-1)];
  const id = /"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[\w .:/-]*")/.exec(`${head} ${tail}`)?.[1] ?? 'null';
  const error = { code: INVALID_REQUEST, message: `The message is larger than the limit of ${MAX_LINE_BYTES} bytes. Supply fewer dates.` };
  process.stdout.write(`{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify(error)}}\n`);
}

exports.Transport = class extends StdioServerTransport {
  constructor() {
    super(boundedLines(process.stdin, MAX_LINE_BYTES, refuse), process.stdout);
    process.stdout.setMaxListeners(0);
  }

  /**
   * @override
   * @param {import('@modelcontextprotocol/sdk/types.js').JSONRPCMessage} message
   */
  async send(message) {
    if (!('result' in message && Buffer.isBuffer(message.result.json))) return super.send(message);
    process.stdout.cork();
    process.stdout.write(`{"jsonrpc":"2.0","id":${JSON.stringify(message.id)},"result":`);
    process.stdout.write(message.result.json);
    process.stdout.write(END);
    process.stdout.uncork();
  }
};

/** Waits until the client has read what was sent. */
exports.drained = async () => {
  if (process.stdout.writableNeedDrain) await require('node:events').once(process.stdout, 'drain');
};
