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

env:
  DENO_VERSION: v2.9.x

jobs:
  # Each binary is built and tried on the system that it is for.
  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-24.04, desktop: true }
          - { target: aarch64-unknown-linux-gnu, os: ubuntu-24.04-arm, desktop: true }
          - { target: x86_64-apple-darwin, os: macos-15-intel, desktop: true }
          - { target: aarch64-apple-darwin, os: macos-15, desktop: true }
          - { target: x86_64-pc-windows-msvc, os: windows-2025, desktop: true, ending: .exe }
          - { target: aarch64-pc-windows-msvc, os: windows-11-arm, ending: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      ENDING: ${{ matrix.ending }}
      ENGINE: dist/${{ matrix.target }}/tickwright${{ matrix.ending }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno install --frozen
      - run: deno task compile "$TARGET"
      - name: Try the engine
        run: |
          deno task smoke farm "$ENGINE"
          "$ENGINE" check farm
          "$ENGINE" pack farm --web -o dist/site
      - name: Pack a game with it, and try that with a mod beside it
        run: |
          "$ENGINE" pack farm --binary --target "$TARGET" -o dist/farm
          "$ENGINE" new mod "dist/farm/$TARGET/mods/cheers"
          deno task smoke farm "dist/farm/$TARGET/farm$ENDING"
          echo '{"jsonrpc":"2.0","id":1,"method":"cheers.count"}' |
            "dist/farm/$TARGET/farm$ENDING" rpc | grep '"result":0'
      - name: Build a desktop app
        if: matrix.desktop
        run: '"$ENGINE" pack farm --desktop --target "$TARGET" -o dist/desktop'
      - run: tar -czf "tickwright-$TARGET.tar.gz" -C "dist/$TARGET" .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: tickwright-*.tar.gz

  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno install --frozen
      - run: deno task package
      - run: python3 -m pip wheel --no-deps --wheel-dir dist clients/python
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/*.tgz
            dist/*.whl

  draft:
    if: github.ref_type == 'tag'
    needs: [binaries, packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
