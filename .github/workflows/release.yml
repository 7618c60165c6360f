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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs on systems no older than the one that built it. An image outlives a runner.
          - { os: ubuntu-latest, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl file git libsqlite3-0 xauth
          git config --global safe.directory "$GITHUB_WORKSPACE"
          # The runner's own Pythons are built for its newer system.
          echo AGENT_TOOLSDIRECTORY=/opt/tools >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import yatzy_desktop as y; print(y.__version__)')"

      - name: Install the tools for Linux
        if: runner.os == 'Linux'
        run: |
          .ci/run system
          tools="$RUNNER_TEMP/tools"
          curl --fail --location --create-dirs --output "$tools/appimagetool" \
            https://github.com/AppImage/appimagetool/releases/download/1.9.0/appimagetool-x86_64.AppImage
          chmod +x "$tools/appimagetool"
          echo "$tools" >> "$GITHUB_PATH"
          echo APPIMAGE_EXTRACT_AND_RUN=1 >> "$GITHUB_ENV"

      - name: Test
        run: python scripts/bootstrap.py test -q
      - name: Play under Xvfb
        if: runner.os == 'Linux'
        run: .ci/run end_to_end
      - name: Build
        run: python scripts/bootstrap.py package ${{ runner.os == 'Windows' && 'bundle' || '' }}
        env:
          YATZY_SCREENSHOTS: https://raw.githubusercontent.com/${{ github.repository }}/${{ github.sha }}/docs/screenshots
      - name: Start what was built
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} python packaging/try_bundle.py

      - uses: actions/upload-artifact@v4
        if: runner.os != 'Windows'
        with:
          name: packages-${{ runner.os }}
          path: |
            dist/*.tar.xz
            dist/*.deb
            dist/*.AppImage
            dist/*.dmg
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: runner.os == 'Windows'
        with:
          name: windows-bundle
          path: dist/yatzy-desktop
          if-no-files-found: error

  # On Linux, since the NSIS that Windows gets cannot make a 64-bit installer.
  installer:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: windows-bundle
          path: build/windows-bundle
      - name: Build
        run: |
          sudo .ci/run system
          sudo apt-get install --yes nsis
          packaging/build installer --bundle build/windows-bundle
      - uses: actions/upload-artifact@v4
        with:
          name: packages-Windows
          path: dist/*.exe
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ./* --draft --generate-notes
