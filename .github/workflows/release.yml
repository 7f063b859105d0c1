name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { name: windows-x86_64, runner: windows-latest, suffix: .exe, flags: -C target-feature=+crt-static }
          - { name: macos-arm64, runner: macos-latest, suffix: "", flags: "" }
          - { name: linux-x86_64, runner: ubuntu-22.04, suffix: "", flags: "" }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      # A school PC may not have the Visual C++ runtime, so Windows links it in.
      RUSTFLAGS: ${{ matrix.flags }}
      NAME: brickwork-${{ matrix.name }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      # Printed codes must give the same puzzles on every platform.
      - run: cargo test --locked --release --lib golden
      - run: cargo build --locked --release
      - name: Pack
        run: |
          mkdir "$NAME"
          cp "target/release/brickwork$SUFFIX" "target/release/brickwork-board$SUFFIX" README.md LICENSE assets/OFL.txt "$NAME"
          cp -r docs "$NAME/docs"
          cp -r saves "$NAME/examples"
          if [ -n "$SUFFIX" ]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.NAME }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes brickwork-*
        env:
          GH_TOKEN: ${{ github.token }}
