# A GitHub Actions workflow: copy it to .github/workflows/. The Windows and macOS builds have not been tried.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, program: dist/passe-darmes/passe-darmes.exe, product: passe-darmes }
          - { os: macos-latest, program: "dist/Passe d'armes.app/Contents/MacOS/passe-darmes", product: "Passe d'armes.app" }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/build.py folder
      - name: Fight, forecast and print with the build
        run: bash packaging/smoke.sh "$PWD/${{ matrix.program }}"
      # An archive keeps the links and permissions that an upload would lose.
      - run: tar -C dist -czf "passe-darmes-$RUNNER_OS.tar.gz" "${{ matrix.product }}"
      - uses: actions/upload-artifact@v4
        with:
          name: passe-darmes-${{ runner.os }}
          path: passe-darmes-*.tar.gz
