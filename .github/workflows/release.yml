name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: conda create --yes --prefix "$RUNNER_TEMP/tools" --override-channels --channel conda-forge binaryen
      - run: PATH="$PATH:$RUNNER_TEMP/tools/bin" scripts/web
      - run: cargo install --locked cargo-about --version 0.9.3 --features cli
      - run: >-
          cargo about generate --locked --fail --config packaging/about.toml --target wasm32-unknown-unknown
          --output-file target/web/NOTICES.txt packaging/notices.hbs
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - run: cd target/web && zip -r ../../brickwork-web.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: brickwork-web.zip

  build:
    needs: site
    strategy:
      matrix:
        include:
          - { target: x86_64-pc-windows-msvc, runner: windows-latest, flags: -C target-feature=+crt-static }
          - { target: aarch64-apple-darwin, runner: macos-latest, flags: "" }
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, flags: "" }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      # A school PC may not have the Visual C++ runtime, so Windows links it in.
      RUSTFLAGS: ${{ matrix.flags }}
      NAME: brickwork-${{ matrix.target }}
      # Where its QR codes point, until a teacher gives another address.
      BRICKWORK_SITE: ${{ needs.site.outputs.address }}/
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      # Printed codes must give the same puzzles on every platform.
      - run: cargo test --locked --release --lib golden
      - run: cargo build --locked --release
      - run: cargo install --locked cargo-about --version 0.9.3 --features cli
      - run: scripts/package ${{ matrix.target }} target/release
      # macOS calls an app damaged unless the whole bundle is sealed, even with no certificate.
      - if: runner.os == 'macOS'
        run: codesign --force --sign - "dist/$NAME/Brickwork.app"
      - name: Pack
        working-directory: dist
        run: if [ "$RUNNER_OS" = Windows ]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.target }}
          path: dist/${{ env.NAME }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes brickwork-*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - id: deployed
        uses: actions/deploy-pages@v4
