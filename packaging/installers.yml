# A GitHub Actions workflow: copy it to .github/workflows/. It has never run.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python run.py test -q
      - run: python packaging/build.py windows
      - name: Install
        shell: pwsh
        run: Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
      - name: Fight, forecast and print with what was installed
        run: bash packaging/smoke.sh "$(cygpath "$LOCALAPPDATA")/Programs/passe-darmes/passe-darmes.exe"
      - uses: actions/upload-artifact@v7
        with:
          name: passe-darmes-windows
          path: |
            dist/*-setup.exe
            dist/*-windows.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py test -q
      - run: python packaging/build.py folder
      - name: Fight, forecast and print with the build
        run: bash packaging/smoke.sh "$PWD/dist/Passe d'armes.app/Contents/MacOS/passe-darmes"
      # An archive keeps the links and permissions that an upload would lose.
      - run: tar -C dist -czf passe-darmes-macos.tar.gz "Passe d'armes.app"
      - uses: actions/upload-artifact@v7
        with:
          name: passe-darmes-macos
          path: passe-darmes-macos.tar.gz
