'use strict';
// The MCP server on stdio. The build bundles it with the SDK.

const { Server } = require('@modelcontextprotocol/sdk/server/index.js');
const types = require('@modelcontextprotocol/sdk/types.js');
const { Transport, drained } = require('./transport.js');
const { LONG_CALLS, inTurn, room } = require('./turns.js');

/**
 * @typedef {object} Evaluator
 * @property {ReturnType<import('./addon.js').Addon['about']>} about
 * @property {() => string} toolList
 * @property {(args: unknown) => string} encode
 * @property {(tool: string, args: string) => Buffer | null} ifQuick
 * @property {(tool: string, args: string, signal: AbortSignal) => Promise<Buffer>} onThread
 */

const OVERVIEW = 'kairos://llms.txt';
const PAGE = /^kairos:\/\/reference\/(ja|en)\/([^/]+)$/;
const RESOURCE_NOT_FOUND = -32002;

/**
 * The result of a tool call, as JSON.
 * @param {Evaluator} evaluator
 * @param {string} tool
 * @param {unknown} args
 * @param {AbortSignal} signal
 */
function call({ encode, ifQuick, onThread }, tool, args, signal) {
  const text = encode(args);
  return ifQuick(tool, text) ?? inTurn(text.length, () => Promise.resolve(drained()).then(() => onThread(tool, text, signal)));
}

/**
 * @param {Server} server
 * @param {Evaluator} evaluator
 */
function serveResources(server, evaluator) {
  const { about } = evaluator;
  const mimeType = 'text/markdown';
  server.setRequestHandler(types.ListResourcesRequestSchema, () => ({
    resources: [
      { uri: OVERVIEW, name: 'llms', title: 'Kairos on one page', mimeType: 'text/plain' },
      ...['ja', 'en'].flatMap((lang) =>
        about.words.map((word) => ({ uri: `kairos://reference/${lang}/${word}`, name: `${word} (${lang})`, mimeType })),
      ),
    ],
  }));
  server.setRequestHandler(types.ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: [
      { uriTemplate: 'kairos://reference/{lang}/{word}', name: 'reference', title: 'Kairos reference page', mimeType },
    ],
  }));
  server.setRequestHandler(types.ReadResourceRequestSchema, async ({ params: { uri } }, { signal }) => {
    if (uri === OVERVIEW) return { contents: [{ uri, mimeType: 'text/plain', text: about.overview }] };
    const [, lang, word] = PAGE.exec(uri) ?? [];
    const result = word && (await call(evaluator, 'reference', { word: require('node:querystring').unescape(word), lang }, signal));
    const { content, structuredContent } = result ? JSON.parse(result.toString()) : {};
    if (!content || structuredContent) throw new types.McpError(RESOURCE_NOT_FOUND, structuredContent?.error.message ?? uri, { uri });
    return { contents: [{ uri, mimeType, text: content[0].text }] };
  });
}

/** @param {Evaluator} evaluator */
exports.serve = async (evaluator) => {
  const server = new Server(
    { name: 'kairos-lang', version: evaluator.about.version },
    { capabilities: { tools: {}, resources: {} }, instructions: evaluator.about.instructions },
  );
  server.setRequestHandler(types.ListToolsRequestSchema, () => ({ tools: JSON.parse(evaluator.toolList()) }));
  serveResources(server, evaluator);

  // A typed handler would turn malformed arguments into protocol errors. Here they are answers, which a model can read.
  server.fallbackRequestHandler = async ({ method, params }, { signal }) => {
    if (method !== 'tools/call') throw new types.McpError(types.ErrorCode.MethodNotFound, 'Method not found');
    const name = String(params?.name);
    const tool = name.startsWith('kairos_') ? name.slice('kairos_'.length) : `${name} `;
    const result = call(evaluator, tool, params?.arguments ?? {}, signal);
    // The call has them as text now, which takes far less room while it waits its turn.
    delete params?.arguments;
    return { json: await result };
  };

  server.onerror = (error) => console.error(`kairos-lang-mcp: ${error.message.slice(0, 200)}`);
  await server.connect(new Transport(room));
};

exports.LONG_CALLS = LONG_CALLS;
