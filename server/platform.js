'use strict';

const { readFileSync } = require('node:fs');

/** The loaded libraries tell at once. `process.report` is slow, and is only for where /proc is missing. */
function isMusl() {
  try {
    // Alpine maps musl as ld-musl-ARCH.so.1, and Debian as a bare libc.so. Glibc always has a version in its name.
    return /\/(ld-musl-|libc\.so$)/m.test(readFileSync('/proc/self/maps', 'latin1'));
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
