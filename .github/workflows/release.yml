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
        # A Linux bundle runs on systems no older than the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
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
          sudo .ci/run system
          tools="$RUNNER_TEMP/tools"
          curl --fail --location --create-dirs --output "$tools/appimagetool" \
            https://github.com/AppImage/appimagetool/releases/download/1.9.0/appimagetool-x86_64.AppImage
          chmod +x "$tools/appimagetool"
          echo "$tools" >> "$GITHUB_PATH"
          echo APPIMAGE_EXTRACT_AND_RUN=1 >> "$GITHUB_ENV"
      - name: Install the tools for Windows
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Test
        run: python scripts/bootstrap.py test -q
      - name: Play under Xvfb
        if: runner.os == 'Linux'
        run: .ci/run end_to_end
      - name: Build
        run: python scripts/bootstrap.py package
        env:
          YATZY_SCREENSHOTS: https://raw.githubusercontent.com/${{ github.repository }}/${{ github.sha }}/docs/screenshots
      - name: Start what was built
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} python packaging/try_bundle.py

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*.AppImage
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ./* --draft --generate-notes
