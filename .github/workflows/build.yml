name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library as new as its builder's, so it is built on Debian 12.
          - { name: linux, runner: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { name: windows, runner: windows-latest }
          - { name: macos-arm, runner: macos-latest }
          # GitHub keeps this runner, its last for Intel Macs, until August 2027.
          - { name: macos-intel, runner: macos-15-intel }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Lint and test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python start.py test
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install -y nsis && echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Build the bundle and run its check
        run: python start.py bundle --archive
      - uses: actions/upload-artifact@v6
        with:
          name: cutline-${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.exe
