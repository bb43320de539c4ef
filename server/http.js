'use strict';
// The MCP server on Streamable HTTP, at /mcp. It keeps nothing between requests. The build bundles it with the SDK.

const http = require('node:http');
const { setImmediate: nextTurn } = require('node:timers/promises');
const { StreamableHTTPServerTransport } = require('@modelcontextprotocol/sdk/server/streamableHttp.js');
const { ErrorCode } = require('@modelcontextprotocol/sdk/types.js');
const { default: pLimit } = require('p-limit');
const { drained, reply } = require('./backlog.js');
const { isAuthorised, isForeign } = require('./gate.js');
const { createServer } = require('./mcp.js');
const { MAX_MESSAGE_BYTES, TOO_LARGE, resultParts } = require('./messages.js');
const { LONG_CALLS, room } = require('./turns.js');

/** @typedef {http.ServerResponse} Response */

const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 20_000, connectionsCheckingInterval: 1000 };
const MAX_CONNECTIONS = 1024;
const SMALL_BYTES = 64 * 2 ** 10;
const SERVER_ERROR = -32000;

// A parsed body can be fifty times its text, so few large ones are held at once, and one is parsed at a time.
const largeBodies = pLimit(4);
const starts = pLimit(1);

/** Sends a result that the addon has already written as JSON. */
class Transport extends StreamableHTTPServerTransport {
  #response;

  /** @param {Response} response */
  constructor(response) {
    super({ enableJsonResponse: true });
    this.#response = response;
  }

  /**
   * @override
   * @param {import('@modelcontextprotocol/sdk/types.js').JSONRPCMessage} message
   */
  async send(message) {
    const parts = resultParts(message);
    return parts ? reply(this.#response, parts) : super.send(message);
  }
}

/**
 * @param {Response} response
 * @param {number} status
 * @param {string} message
 */
function refuse(response, status, message, code = SERVER_ERROR) {
  response.statusCode = status;
  reply(response, [JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } })]);
}

/**
 * `undefined` if it is too large. The rest is then read and dropped, so that the client can finish and see the refusal.
 * @param {http.IncomingMessage} request
 */
async function bodyOf(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) if ((size += chunk.length) <= MAX_MESSAGE_BYTES) chunks.push(chunk);
  return size <= MAX_MESSAGE_BYTES ? Buffer.concat(chunks) : undefined;
}

/**
 * Begins the call, once there is room for it.
 * @param {import('./mcp.js').Evaluator} evaluator
 * @param {Buffer} body
 * @param {Response} response
 */
async function start(evaluator, body, response) {
  for (let wait; (wait = drained() ?? room()); ) await wait;
  if (response.destroyed) return;
  let message;
  try {
    message = JSON.parse(body.toString());
  } catch (error) {
    return refuse(response, 400, `Parse error: ${String(error).slice(0, 200)}`, ErrorCode.ParseError);
  }
  if (Array.isArray(message)) return refuse(response, 400, 'Invalid request: send one JSON-RPC object, not a batch.', ErrorCode.InvalidRequest);
  const [server, transport] = [createServer(evaluator, drained), new Transport(response)];
  // Closing the server aborts its call.
  response.once('close', () => void server.close());
  await server.connect(transport);
  transport.handleRequest(response.req, response, message).catch(() => response.destroy());
  // A quick call's reply is counted before the next begins.
  await nextTurn();
}

/**
 * @param {import('./mcp.js').Evaluator} evaluator
 * @param {import('./addon.js').Listening} listening
 * @param {Response} response
 */
async function handle(evaluator, listening, response) {
  const { headers, method, url = '' } = response.req;
  if (isForeign(listening, headers)) return refuse(response, 403, 'This Host or Origin is not allowed. Name it in KAIROS_HTTP_HOSTS.');
  if (url.split('?')[0] !== '/mcp') return refuse(response, 404, 'The endpoint is /mcp.');
  if (headers.origin) response.setHeader('access-control-allow-origin', headers.origin).setHeader('vary', 'origin');
  if (method === 'OPTIONS') {
    return void response.writeHead(204, { 'access-control-allow-headers': 'authorization, content-type, mcp-protocol-version' }).end();
  }
  if (!isAuthorised(listening, headers)) return refuse(response.setHeader('www-authenticate', 'Bearer'), 401, 'The bearer token is missing or wrong.');
  if (method !== 'POST') return refuse(response.setHeader('allow', 'POST, OPTIONS'), 405, 'This server keeps no sessions, and takes only POST.');

  const size = Number(headers['content-length']);
  const read = async () => {
    const body = size > MAX_MESSAGE_BYTES ? undefined : await bodyOf(response.req);
    return body ? starts(() => start(evaluator, body, response)) : refuse(response, 413, TOO_LARGE, ErrorCode.InvalidRequest);
  };
  return size <= SMALL_BYTES || size > MAX_MESSAGE_BYTES ? read() : largeBodies(read);
}

/**
 * @param {import('./mcp.js').Evaluator} evaluator
 * @param {import('./addon.js').Listening} listening
 */
exports.serve = (evaluator, listening) => {
  const server = http.createServer(TIMEOUTS, (_, response) => {
    response.once('close', () => server.listening || server.closeIdleConnections());
    handle(evaluator, listening, response).catch(() => response.destroy());
  });
  server.maxConnections = MAX_CONNECTIONS;
  server.on('error', (error) => {
    console.error(`kairos-lang-mcp: ${error.message}`);
    if (!server.listening) process.exitCode = 1;
  });
  server.listen(listening.port, listening.host.replace(/^\[|\]$/g, ''), () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.error(`kairos-lang-mcp: listening on http://${listening.host}:${port}/mcp`);
  });
  // The replies under way are finished. Closing ends Node's watch on slow requests, so they get one last deadline.
  const stop = () => {
    server.close();
    setTimeout(() => server.closeAllConnections(), 3 * TIMEOUTS.requestTimeout).unref();
  };
  process.once('SIGTERM', stop).once('SIGINT', stop);
};

exports.LONG_CALLS = LONG_CALLS;
