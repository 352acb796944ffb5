name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      image: debian:12
      # ThreadSanitizer needs to turn address randomisation off.
      options: --init --security-opt seccomp=unconfined
    steps:
      # With git present the checkout is a repository, which the linters and the package test need.
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates bzip2
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      # Debian's own Node is 18.
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*' && .ci/run
      - run: scripts/test-further
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: packages-linux
          path: build/dist/
          if-no-files-found: error

  native:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows
            runner: windows-2025
            archive: ZIP
            # The tests are registered for one configuration.
            options: -DCMAKE_CONFIGURATION_TYPES=Release
          - system: macos-arm64
            runner: macos-15
            archive: TGZ
          - system: macos-x86-64
            runner: macos-15-intel
            archive: TGZ
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      CMAKE_BUILD_PARALLEL_LEVEL: 3
      MACOSX_DEPLOYMENT_TARGET: '14.0'
    steps:
      # The tests compare samples and stored files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: '3.12'
      - name: Build
        run: |
          cmake -S . -B build ${{ matrix.options }}
          cmake --build build --config Release
      - name: Test
        run: ctest --test-dir build -C Release --output-on-failure --no-tests=error --parallel 3 --exclude-regex lengthy
      - name: Package
        run: |
          cpack --config build/CPackConfig.cmake -C Release -G ${{ matrix.archive }} -B build/dist
          python -m pip wheel . --no-deps --wheel-dir build/dist
      - name: Use the packages outside the checkout
        run: |
          dist=$PWD/build/dist
          cd "$(mktemp -d)"
          cmake -E tar xf "$dist"/puzzlesolve-*.${{ matrix.archive == 'ZIP' && 'zip' || 'tar.gz' }}
          mv puzzlesolve-* unpacked
          unpacked/bin/puzzlesolve lloyd --board '8 6 7/2 5 4/3 0 1' --format length | grep '^31'
          python -m pip install "$dist"/*.whl
          python -c "import puzzlesolve; assert puzzlesolve.solve('867254301').length == 31"
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.system }}
          path: build/dist/puzzlesolve-*
          if-no-files-found: error
