'use strict';
// Finds the compiled evaluator: a checkout's own build, or else this platform's package.

const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { name } = require('../package.json');
const { platformName } = require('./platform.js');

/**
 * @typedef {string | [string, string, Float64Array]} Reply JSON. A long report's dates and points come beside it.
 *
 * @typedef {object} Job
 * @property {(tool: string, args: string, lang: string) => Promise<Reply>} call
 * @property {(tool: string, args: string, lang: string) => Promise<Buffer>} serve
 * @property {() => void} cancel
 *
 * @typedef {object} Addon
 * @property {(tool: string, args: string, lang: string) => Reply} call
 * @property {(tool: string, args: string, lang: string) => Buffer | null} serveIfQuick
 * @property {new () => Job} Job
 * @property {() => {version: string, ianaRelease: string, instructions: string, overview: string, words: string[]}} about
 * @property {() => string} toolList
 * @property {() => string} declarations
 * @property {(argv: string[], terminal: Terminal) => Finished} commandLine
 *
 * @typedef {{lang: string, zone: string, stdoutColour: boolean, stderrColour: boolean, isInteractive: boolean}} Terminal
 * @typedef {{stdout: string, stderr: string, status: number, serveIn?: string, http?: Listening}} Finished
 * @typedef {{host: string, port: number, allowedHosts: string[], token?: string}} Listening
 */

/** @type {Addon | undefined} */
let loaded;

/** @returns {Addon} */
function load() {
  const built = join(__dirname, '..', 'dist', 'kairos.node');
  if (existsSync(built)) return require(built);
  const platform = `${name}-${platformName()}`;
  try {
    return require(platform);
  } catch (cause) {
    throw new Error(
      `${name} could not load its evaluator for ${platformName()}. ` +
        'Prebuilt ones exist for Linux, macOS and Windows on x64 and arm64: there, install again with ' +
        `optional dependencies allowed (npm install --include=optional), which brings ${platform}. ` +
        'Anywhere else, install Rust, then run "npm install" in a checkout of the source to build it.',
      { cause },
    );
  }
}

exports.addon = () => (loaded ??= load());
