'use strict';
// The MCP server on stdio. This is the one file that knows the SDK; the build bundles the two together.

const { Server } = require('@modelcontextprotocol/sdk/server/index.js');
const { StdioServerTransport } = require('@modelcontextprotocol/sdk/server/stdio.js');
const types = require('@modelcontextprotocol/sdk/types.js');
const { boundedLines } = require('./lines.js');
const { instructions, tools } = require('./tools.js');

/**
 * @typedef {object} Evaluator
 * @property {ReturnType<import('./addon.js').Addon['about']>} about
 * @property {(tool: string, args: unknown, signal: AbortSignal) => string | Promise<string>} call
 */

/** Above the addon's limit on a call, so that it is the addon that names the limit. */
const MAX_LINE_BYTES = 12 * 2 ** 20;
const OVERVIEW = 'kairos://llms.txt';
const PAGE = /^kairos:\/\/reference\/(ja|en)\/([^/]+)$/;
const RESOURCE_NOT_FOUND = -32002;

/** @param {string} text A tool's answer as JSON: an object, or a reference page as a string. */
function toolResult(text) {
  const answer = JSON.parse(text);
  if (typeof answer === 'string') return { content: [{ type: 'text', text: answer }] };
  return { content: [{ type: 'text', text }], structuredContent: answer, ...(answer.error && { isError: true }) };
}

/**
 * @param {Server} server
 * @param {Evaluator} evaluator
 */
function serveResources(server, { about, call }) {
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
    const page = word && JSON.parse(await call('reference', { word: require('node:querystring').unescape(word), lang }, signal));
    if (typeof page !== 'string') throw new types.McpError(RESOURCE_NOT_FOUND, page?.error.message ?? uri, { uri });
    return { contents: [{ uri, mimeType, text: page }] };
  });
}

/** @param {Evaluator} evaluator */
exports.serve = async (evaluator) => {
  const server = new Server(
    { name: 'kairos-lang', version: evaluator.about.version },
    { capabilities: { tools: {}, resources: {} }, instructions: instructions(evaluator.about.ianaRelease) },
  );
  server.setRequestHandler(types.ListToolsRequestSchema, () => ({ tools }));
  serveResources(server, evaluator);

  // A typed handler would turn malformed arguments into protocol errors. Here they are answers, which a model can read.
  server.fallbackRequestHandler = async ({ method, params }, { signal }) => {
    if (method !== 'tools/call') throw new types.McpError(types.ErrorCode.MethodNotFound, 'Method not found');
    const name = String(params?.name);
    const tool = name.startsWith('kairos_') ? name.slice('kairos_'.length) : `${name} `;
    return toolResult(await evaluator.call(tool, params?.arguments ?? {}, signal));
  };

  const input = boundedLines(process.stdin, MAX_LINE_BYTES);
  const transport = new StdioServerTransport(input, process.stdout, { maxBufferSize: 2 * MAX_LINE_BYTES });
  server.onerror = (error) => console.error(`kairos-lang-mcp: ${error.message.slice(0, 200)}`);
  process.stdout.setMaxListeners(0);
  await server.connect(transport);
};
