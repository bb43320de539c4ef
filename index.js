#!/usr/bin/env node
'use strict';
// The Node API when required; the MCP server or the command line when run.

const { KairosError, callSync, callAsync } = require('./server/api.js');

exports.KairosError = KairosError;
exports.list = callSync('list');
exports.next = callSync('next');
exports.date = callSync('date');
exports.validate = callSync('validate');
exports.reference = callSync('reference');
exports.holidays = callSync('holidays');
exports.convert = callSync('convert');
exports.why = callSync('why');
exports.diff = callSync('diff');
exports.exportAs = callSync('export');
exports.promises = {
  list: callAsync('list'),
  next: callAsync('next'),
  date: callAsync('date'),
  validate: callAsync('validate'),
  reference: callAsync('reference'),
  holidays: callAsync('holidays'),
  convert: callAsync('convert'),
  why: callAsync('why'),
  diff: callAsync('diff'),
  exportAs: callAsync('export'),
};

if (require.main === module) require('./server/main.js').main(process.argv.slice(2));
