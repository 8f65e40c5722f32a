# A tag such as v0.1.0 drafts a release. A run started by hand only builds the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: scripts/site site
        env:
          SLOVOTEKA_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
          include-hidden-files: true

  build:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, as a binary needs the glibc that it was built on. Then Windows, and
        # Macs with Apple's and with Intel's processors.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup default 1.95
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - run: PYTHON=python SITE=site scripts/release
      - name: Play both games
        run: python scripts/smoke.py "$PWD"/target/dist/*/slovoteka*
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - name: Check that the tag names this version
        run: ls "slovoteka-${GITHUB_REF_NAME#v}"-*
      - run: sha256sum slovoteka-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes slovoteka-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
