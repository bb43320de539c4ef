'use strict';
// The SDK's stdio transport, fed one line at a time and only while the client keeps up. It answers what the SDK cannot
// read, and sends a result that the addon has already written as JSON.

const { PassThrough } = require('node:stream');
const { StdioServerTransport } = require('@modelcontextprotocol/sdk/server/stdio.js');
const { ErrorCode } = require('@modelcontextprotocol/sdk/types.js');
const { Lines } = require('./lines.js');
const { MAX_MESSAGE_BYTES, TOO_LARGE, resultParts } = require('./messages.js');

const SPACE = 0x20;

/**
 * The `id` of a message that cannot be read. It stands before the `params` or after them.
 * @param {string} text
 */
function idOf(text) {
  const ends = `${text.slice(0, 200).split('"params"')[0]} ${text.slice(-200).trimEnd().slice(0, -1).split('}').at(-1)}`;
  const id = /"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[\w .:/-]*")/.exec(ends)?.[1];
  return id && text.trimStart().startsWith('{') ? JSON.parse(id) : null;
}

exports.Transport = class extends StdioServerTransport {
  #lines = new Lines(MAX_MESSAGE_BYTES);
  #input;
  #hasRoom;
  #isWaiting = false;
  /** @type {Buffer | undefined} */
  #current;

  /** @param {() => Promise<unknown> | undefined} hasRoom What to wait for before another request is read. */
  constructor(hasRoom) {
    const input = new PassThrough();
    super(input, process.stdout);
    this.#input = input;
    this.#hasRoom = hasRoom;
    process.stdout.setMaxListeners(0);
    // The SDK reports a line that it cannot read while it is being given it.
    this.onerror = (/** @type {Error} */ error) => {
      const text = this.#current?.toString() ?? '';
      if (text === '' || /^[^{]*\{[^{]*"(result|error)"\s*:/.test(text.slice(0, 200))) return;
      if (error instanceof SyntaxError) this.#refuse(null, ErrorCode.ParseError, `Parse error: ${error.message.slice(0, 200)}`);
      else this.#refuse(idOf(text), ErrorCode.InvalidRequest, 'Invalid request: send one JSON-RPC object a line, with an object as its params.');
    };
  }

  /** @override */
  async start() {
    await super.start();
    /** @param {Buffer} chunk */
    const take = (chunk) => {
      this.#lines.add(chunk);
      if (!this.#isWaiting) this.#feed();
    };
    process.stdin.on('data', take).on('end', () => take(Buffer.from('\n')));
  }

  #feed() {
    const room = exports.drained() ?? this.#hasRoom();
    if (!room) this.#hand(this.#lines.next());
    // Between two lines the event loop turns, so that the reply to the first is counted before the second is read.
    this.#isWaiting = this.#lines.hasMore;
    if (!this.#isWaiting) return void process.stdin.resume();
    process.stdin.pause();
    if (room) void room.then(() => this.#feed());
    else setImmediate(() => this.#feed());
  }

  /** @param {ReturnType<Lines['next']>} line */
  #hand(line) {
    if (line?.isWhole === false) this.#refuse(idOf(line.bytes.toString()), ErrorCode.InvalidRequest, TOO_LARGE);
    this.#current = line?.isWhole && line.bytes.some((byte) => byte > SPACE) ? line.bytes : undefined;
    if (this.#current) this.#input.emit('data', this.#current);
    this.#current = undefined;
  }

  /**
   * @param {string | number | null} id
   * @param {number} code
   * @param {string} message
   */
  #refuse(id, code, message) {
    process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } })}\n`);
  }

  /**
   * @override
   * @param {import('@modelcontextprotocol/sdk/types.js').JSONRPCMessage} message
   */
  async send(message) {
    const parts = resultParts(message);
    if (!parts) return super.send(message);
    process.stdout.cork();
    for (const part of parts) process.stdout.write(part);
    process.stdout.uncork();
  }
};

/** What to wait for until the client has read what was sent, unless it has. */
exports.drained = () => (process.stdout.writableNeedDrain ? require('node:events').once(process.stdout, 'drain') : undefined);
