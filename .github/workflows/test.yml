name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: ./animc.sh test
      - uses: actions/upload-artifact@v4
        with:
          name: from-linux
          path: |
            build/tests/platform/golden.bin
            build/wasm/bin/anim.wasm

  # Untried: nobody has yet run this job, or built animc on macOS or with MSVC.
  # Baking calls the system's libm, so the golden playback takes the blob that was baked on Linux.
  other-systems:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: from-linux
          path: from-linux
      - name: Configure
        run: >
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DANIMC_EXAMPLES=OFF -DANIMC_FETCH_DEPENDENCIES=ON
          -DANIMC_WASM_MODULE=from-linux/wasm/bin/anim.wasm
      - name: Build
        run: >
          cmake --build build --config Release --parallel 3
          --target animc golden_playback hold_blobs puppet_blob c_api_test anim_c_shared
      - name: Test
        run: |
          cp from-linux/tests/platform/golden.bin build/tests/platform/golden.bin
          ctest --test-dir build -C Release --output-on-failure --no-tests=error -R '^(platform_|c_api)'
