# A tag such as v1.2.0 makes a draft release with an archive for each platform.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        # A binary needs at least the C library that built it, so Linux builds in an older system's image.
        include:
          - { os: ubuntu-24.04, image: "buildpack-deps:jammy" }
          - { os: ubuntu-24.04-arm, image: "buildpack-deps:jammy" }
          - { os: macos-latest, image: "" }
          - { os: windows-latest, image: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.image }}
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        if: matrix.image != ''
        run: curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal
      - run: scripts/package
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/package/*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum brickfall-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes brickfall-* SHA256SUMS
