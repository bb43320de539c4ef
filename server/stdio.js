'use strict';
// The MCP server on stdio. The build bundles it with the SDK.

const { createServer } = require('./mcp.js');
const { Transport, drained } = require('./transport.js');
const { LONG_CALLS, room } = require('./turns.js');

/** @param {import('./mcp.js').Evaluator} evaluator */
exports.serve = (evaluator) => createServer(evaluator, drained).connect(new Transport(room));

exports.LONG_CALLS = LONG_CALLS;
