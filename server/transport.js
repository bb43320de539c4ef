'use strict';
// The SDK's stdio transport, taught to send a result that the addon has already written as JSON.

const { StdioServerTransport } = require('@modelcontextprotocol/sdk/server/stdio.js');
const { boundedLines } = require('./lines.js');

/** Above the addon's limit on a call, so that it is the addon that names the limit. */
const MAX_LINE_BYTES = 6 * 2 ** 20;
const END = Buffer.from('}\n');

exports.Transport = class extends StdioServerTransport {
  constructor() {
    super(boundedLines(process.stdin, MAX_LINE_BYTES), process.stdout, { maxBufferSize: 2 * MAX_LINE_BYTES });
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
