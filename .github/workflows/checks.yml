name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12 # .ci/run installs Debian's packages, as root
    timeout-minutes: 45
    steps:
      - name: Prepare the container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3 python3-venv
          git config --global safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - name: Lint and test
        run: bash .ci/run system lint tests
