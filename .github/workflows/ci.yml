name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: .ci/run

  platform:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x64-gnu, runner: ubuntu-24.04 }
          - { platform: linux-arm64-gnu, runner: ubuntu-24.04-arm }
          - { platform: linux-x64-musl, runner: ubuntu-24.04 }
          - { platform: linux-arm64-musl, runner: ubuntu-24.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64-msvc, runner: windows-2025 }
          - { platform: win32-arm64-msvc, runner: windows-11-arm }
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      # The reference pages are compiled in, and must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install the linker for Linux
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.17.1
          echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      - name: Build
        run: |
          rustup target add "$(node -p "require('./npm/$PLATFORM/package.json').rustTarget")"
          npm ci --ignore-scripts
          node scripts/build-platform.mjs "$PLATFORM"
      - name: Put the addon that ships where the tests find it
        run: |
          node -e "import('./scripts/bundle.mjs').then(({ bundleServer }) => bundleServer())"
          cp "npm/$PLATFORM/kairos.node" dist/
      - name: Test
        if: ${{ !endsWith(matrix.platform, 'musl') }}
        run: cargo test && node --test
      - name: Test on Alpine
        if: endsWith(matrix.platform, 'musl')
        run: docker run --rm --volume "$PWD:/checkout" --workdir /checkout node:24-alpine sh -c 'npm ci --ignore-scripts && node --test'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: npm/${{ matrix.platform }}/kairos.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [check, platform]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
          package-manager-cache: false
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - uses: actions/download-artifact@v8
        with:
          path: npm
      - run: npm ci --ignore-scripts && npm run pack:release
      # npm trusts this workflow by its identity, and adds provenance itself.
      # The main package goes last, so that nobody gets it without its addon.
      - name: Publish
        run: |
          for tarball in ./release/platforms/*.tgz ./release/*.tgz; do
            npm publish --access public "$tarball"
          done
      - uses: actions/upload-artifact@v7
        with:
          name: server.json
          path: release/server.json
