name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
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
      - uses: actions/upload-artifact@v4
        with:
          name: cutline-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.exe
