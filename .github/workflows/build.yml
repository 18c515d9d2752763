name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install what the checkout and micromamba need
        run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Run the checks
        run: git config --global --add safe.directory "$PWD" && .ci/run
      - name: Make the packages for Linux
        run: ./dev packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/roomsmith_*.deb
            build/roomsmith-*.tar.gz
            build-windows/roomsmith-*.zip
            build-wheel/dist/*.whl

  zip-on-windows:
    needs: debian
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: Use the zip
        shell: bash
        run: |
          unzip -q build-windows/roomsmith-*.zip
          mv roomsmith-*-windows-x64 package
          tests/golden/check package/roomsmith.exe
          package/roomsmith.exe run --batches 2 --out "salles d'été"
          package/roomsmith.exe check "salles d'été/rooms"

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, triplet: x64-windows-static-md, binary: build/Release/roomsmith.exe }
          - { os: macos-latest, triplet: arm64-osx, binary: build/roomsmith }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build-vcpkg
          fetch-depth: 0
      - name: Build and package
        run: |
          cmake -S . -B build --toolchain build-vcpkg/scripts/buildsystems/vcpkg.cmake \
            -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}
          cmake --build build --config Release --parallel 2 --target package
      - name: Hold the rooms to the golden ones, and run a job
        run: |
          tests/golden/check ${{ matrix.binary }}
          ${{ matrix.binary }} run --batches 2 --out out
          ${{ matrix.binary }} check out/rooms
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.triplet }}
          path: |
            build/roomsmith-*.zip
            build/roomsmith-*.tar.gz
