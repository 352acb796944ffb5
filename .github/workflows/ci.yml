name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # ThreadSanitizer needs to turn address randomisation off.
      options: --init --security-opt seccomp=unconfined
    steps:
      # With git present the checkout is a repository, which the linters and the package test need.
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates bzip2
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*' && .ci/run
      - run: scripts/test-further
