'use strict';
// The bin. The addon reads the command line, and says either what to print or that the server is wanted.

const { addon } = require('./addon.js');
const { LANG, encode, runJob } = require('./api.js');

const LARGE_ARGUMENTS = 2 ** 20;

/** Parsed arguments can be twenty times their text, and V8 would let those of several calls pile up. */
function collectGarbage() {
  require('node:v8').setFlagsFromString('--expose-gc');
  require('node:vm').runInNewContext('gc()');
}

/** @param {NodeJS.WriteStream} stream */
const hasColour = (stream) => Boolean(stream.isTTY && stream.hasColors());

/** @param {string[]} argv */
exports.main = (argv) => {
  // A reader that has gone away, such as `head`, is no failure of ours.
  process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === 'EPIPE') process.exit();
    console.error(`kairos-lang-mcp: cannot write the output: ${error.message}`);
    process.exit(1);
  });
  process.stderr.on('error', () => {});
  try {
    addon();
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exitCode = 1;
    return;
  }
  // Asking for the machine's zone loads ICU's data, so it is done only when no zone is given.
  const needsZone = argv.some((arg) => !arg.startsWith('-')) && !argv.some((arg) => arg.startsWith('--tz'));
  const { stdout, stderr, status, serveIn, http } = addon().commandLine(argv, {
    lang: LANG,
    zone: (needsZone && new Intl.DateTimeFormat().resolvedOptions().timeZone) || 'UTC',
    stdoutColour: hasColour(process.stdout),
    stderrColour: hasColour(process.stderr),
    isInteractive: require('node:tty').isatty(0),
  });
  if (stdout) process.stdout.write(stdout);
  if (stderr) process.stderr.write(stderr);
  process.exitCode = status;
  if (serveIn) serve(serveIn, http);
};

/**
 * @param {string} lang
 * @param {import('./addon.js').Listening} [http]
 */
function serve(lang, http) {
  /** @type {{serve(evaluator: import('./mcp.js').Evaluator, http: unknown): unknown, LONG_CALLS: number}} */
  const bundle = require(require('node:path').join(__dirname, '..', 'dist', http ? 'http.js' : 'stdio.js'));
  // Each thread keeps the memory that it has used, so fewer threads hold less.
  process.env.UV_THREADPOOL_SIZE = String(bundle.LONG_CALLS);
  void bundle.serve({
    about: addon().about(),
    toolList: addon().toolList,
    encode(args) {
      const text = encode(args);
      if (text.length > LARGE_ARGUMENTS) setImmediate(collectGarbage);
      return text;
    },
    ifQuick: (tool, args) => addon().serveIfQuick(tool, args, lang),
    onThread: (tool, args, signal) => runJob((job) => job.serve(tool, args, lang), signal),
  }, http);
}
