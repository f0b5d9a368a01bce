#!/usr/bin/env bash
# Sets up, builds and tests animc. Missing Debian packages are installed first, as root or through sudo.
set -euo pipefail
cd "$(dirname "$0")"

usage="usage: ./animc.sh COMMAND
  demo [CLIP...]      build, compile clips/ to assets/anim.bin, and play it on the terminal
  game                build the example game and the viewer, and start the game
  test [CTEST_ARG...] build everything and run the tests
  build               build the compiler, the runtime, the examples and the benchmark
  install PACKAGE...  install those Debian packages that are missing"

build_packages=(g++ cmake ninja-build make flatbuffers-compiler libflatbuffers-dev libxsimd-dev libxxhash-dev
  nlohmann-json3-dev libcli11-dev libfmt-dev libfast-float-dev libstb-dev libwebp-dev catch2)
wasm_packages=(clang-16 lld-16 llvm-16 wasi-libc libc++-16-dev-wasm32 libc++abi-16-dev-wasm32 libclang-rt-16-dev-wasm32)
test_packages=(python3 nodejs python3-selenium chromium chromium-driver firefox-esr libsdl2-dev xvfb xdotool)

install() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. Needed are the counterparts of: $*" >&2
    return
  fi
  local missing=() sudo=() package
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}"
  "${sudo[@]}" apt-get update
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Debian has no driver for Firefox. Without one, the preview is tested only in Chromium.
install_geckodriver() {
  if ! command -v geckodriver >/dev/null && [[ ! -d build/geckodriver ]] && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$PWD/build/geckodriver" --channel conda-forge geckodriver
  fi
}

# Builds the given targets in build/. A folder that was configured by hand keeps its generator.
build() {
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S . -B build -DCMAKE_BUILD_TYPE=Release \
    ${ANIMC_WERROR:+"-DANIMC_WERROR=$ANIMC_WERROR"}
  cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" --target "$@"
}

build_programs() {
  install "${build_packages[@]}" "${wasm_packages[@]}"
  build animc anim_play anim_bench anim_c anim_c_shared
}

case "${1:-}" in
  demo)
    build_programs
    build/bin/animc clips/*.json -o assets/anim.bin
    (($# > 1)) || set -- demo hero/run hero/attack coin/collect
    build/bin/anim_play assets/anim.bin "${@:2}"
    echo "
To play the example game:       ./animc.sh game
To see the clips in a browser:  build/bin/animc preview clips -o assets/preview.html, and open that page"
    ;;
  game)
    install "${build_packages[@]}" libsdl2-dev
    build anim_game anim_view
    build/bin/anim_game
    ;;
  test)
    install "${build_packages[@]}" "${wasm_packages[@]}" "${test_packages[@]}"
    install_geckodriver
    build all
    ctest --test-dir build --output-on-failure --no-tests=error "${@:2}"
    ;;
  build) build_programs ;;
  install) install "${@:2}" ;;
  -h | --help) echo "$usage" ;;
  *)
    echo "$usage" >&2
    exit 2
    ;;
esac
