'use strict';
// The MCP server's tools and resources, for any transport.

const { Server } = require('@modelcontextprotocol/sdk/server/index.js');
const types = require('@modelcontextprotocol/sdk/types.js');
const { AjvJsonSchemaValidator } = require('@modelcontextprotocol/sdk/validation/ajv');
const { inTurn } = require('./turns.js');

/**
 * @typedef {object} Evaluator
 * @property {ReturnType<import('./addon.js').Addon['about']>} about
 * @property {() => string} toolList
 * @property {(args: unknown) => string} encode
 * @property {(tool: string, args: string) => Buffer | null} ifQuick
 * @property {(tool: string, args: string, signal: AbortSignal) => Promise<Buffer>} onThread
 */

/** @typedef {(tool: string, args: unknown, signal: AbortSignal) => Buffer | Promise<Buffer>} Call Gives a tool's result, as JSON. */

// Each server would make its own, and over HTTP there is one for each request.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

const OVERVIEW = 'kairos://llms.txt';
const PAGE = /^kairos:\/\/reference\/(ja|en)\/([^/]+)$/;
const RESOURCE_NOT_FOUND = -32002;

/**
 * @param {Server} server
 * @param {Evaluator['about']} about
 * @param {Call} call
 */
function serveResources(server, about, call) {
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
    const result = word && (await call('reference', { word: require('node:querystring').unescape(word), lang }, signal));
    const { content, structuredContent } = result ? JSON.parse(result.toString()) : {};
    if (!content || structuredContent) throw new types.McpError(RESOURCE_NOT_FOUND, structuredContent?.error.message ?? uri, { uri });
    return { contents: [{ uri, mimeType, text: content[0].text }] };
  });
}

/**
 * @param {Evaluator} evaluator
 * @param {() => Promise<unknown> | undefined} drained What a long call waits for, while replies lie unread.
 */
exports.createServer = (evaluator, drained) => {
  /** @type {Call} */
  const call = (tool, args, signal) => {
    const text = evaluator.encode(args);
    return evaluator.ifQuick(tool, text) ?? inTurn(text.length, () => Promise.resolve(drained()).then(() => evaluator.onThread(tool, text, signal)));
  };
  const server = new Server(
    { name: 'kairos-lang', version: evaluator.about.version },
    { capabilities: { tools: {}, resources: {} }, instructions: evaluator.about.instructions, jsonSchemaValidator },
  );
  server.setRequestHandler(types.ListToolsRequestSchema, () => ({ tools: JSON.parse(evaluator.toolList()) }));
  serveResources(server, evaluator.about, call);

  // A typed handler would turn malformed arguments into protocol errors. Here they are answers, which a model can read.
  server.fallbackRequestHandler = async ({ method, params }, { signal }) => {
    if (method !== 'tools/call') throw new types.McpError(types.ErrorCode.MethodNotFound, 'Method not found');
    const name = String(params?.name);
    const tool = name.startsWith('kairos_') ? name.slice('kairos_'.length) : `${name} `;
    const result = call(tool, params?.arguments ?? {}, signal);
    // The call has them as text now, which takes far less room while it waits its turn.
    delete params?.arguments;
    return { json: await result };
  };

  server.onerror = (error) => console.error(`kairos-lang-mcp: ${error.message.slice(0, 200)}`);
  return server;
};
