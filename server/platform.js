'use strict';

const { readFileSync } = require('node:fs');

/** The loaded libraries tell at once. `process.report` is slow, and is only for where /proc is missing. */
function isMusl() {
  try {
    return readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-');
  } catch {
    const report = /** @type {{header: {glibcVersionRuntime?: string}}} */ (process.report.getReport());
    return !report.header.glibcVersionRuntime;
  }
}

/** This machine, as the platform packages are named: `linux-x64-gnu`, `darwin-arm64`, `win32-x64-msvc`. */
exports.platformName = () => {
  const { platform, arch } = process;
  if (platform === 'linux') return `linux-${arch}-${isMusl() ? 'musl' : 'gnu'}`;
  return platform === 'win32' ? `win32-${arch}-msvc` : `${platform}-${arch}`;
};
