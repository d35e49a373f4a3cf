name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [24]
        include:
          - os: ubuntu-latest
            node: 20
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # Godot 4.7.2 from its release page, with no fallback to another build.
      HOPPY_GODOT_SOURCE: official
      HOPPY_CACHE_DIR: ${{ github.workspace }}/.cache/engine
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/cache@v6
        with:
          path: .cache/engine
          key: godot-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('tools/godot/version.ts') }}
      - run: npm test

  export:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      HOPPY_GODOT_SOURCE: official
      HOPPY_CACHE_DIR: ${{ github.workspace }}/.cache/engine
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v6
        with:
          path: .cache/engine
          key: templates-${{ hashFiles('tools/godot/version.ts', 'tools/export/targets.ts') }}
      # The runner comes with a JDK and the Android SDK.
      - run: npm run export:android
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: build/*.apk
          if-no-files-found: error
      - run: npm run export:linux && npm run export:windows && npm run export:macos
      - uses: actions/upload-artifact@v7
        with:
          name: desktop
          path: |
            build/*
            !build/*.apk
          if-no-files-found: error
      - run: npm run export:web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: build/web
          if-no-files-found: error
