name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # The adapters are Mesa's llvmpipe, Metal in a virtual machine, and WARP.
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends mesa-vulkan-drivers libvulkan1
      - run: cargo +stable test --workspace --locked --no-fail-fast

  # On the oldest Rust that the project supports, so that a new lint cannot fail an old change.
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: "1.100"
      RUSTDOCFLAGS: --deny warnings
      PUBLISHED: -p noisebook -p noisebook-cli -p noisebook-gpu -p noisebook-printer -p noisebook-shaders
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy --target wasm32-unknown-unknown
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --locked -- --deny warnings
      - run: cargo clippy --package page --package noisebook --features noisebook/gpu --target wasm32-unknown-unknown --locked -- --deny warnings
      - run: cargo doc --no-deps --locked ${{ env.PUBLISHED }}
      # Builds each package from its own archive.
      - run: cargo package --locked ${{ env.PUBLISHED }}
