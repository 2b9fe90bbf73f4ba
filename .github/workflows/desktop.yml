# Builds the desktop app on each system, and starts the packaged app once. This workflow has never been run.
name: Desktop app

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            app: release/win-unpacked/Shardwright.exe
          - os: macos-latest
            app: release/mac-arm64/Shardwright.app/Contents/MacOS/Shardwright
          # Ubuntu forbids the sandbox's user namespaces to a program that is not installed.
          - os: ubuntu-latest
            app: xvfb-run -a release/linux-unpacked/shardwright --no-sandbox
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run package
      - name: Smoke test
        run: ${{ matrix.app }} --smoke-test --enable-unsafe-swiftshader
      - uses: actions/upload-artifact@v4
        with:
          name: shardwright-${{ matrix.os }}
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
