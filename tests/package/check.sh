#!/usr/bin/env bash
# Builds a tiny game outside the checkout, which draws a character: check.sh WAY...
#   prefix        find_package and pkg-config, after `cmake --install build`
#   fetch         FetchContent from this repository's last commit
#   subdirectory  add_subdirectory, with build/bin/animc as the compiler
#   cross         add_subdirectory for aarch64, which builds an animc for the host
#   deb           find_package, with the .deb installed for the time of the check; needs root
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
emulator=()

fail() {
  echo "package check: $*" >&2
  exit 1
}

build() { cmake --build "$game/build" 2>&1 | tee "$game/log"; }
build_and_expect() {
  build
  local printed
  printed=$(cd "$game/build" && "${emulator[@]}" ./game)
  [[ $printed == "$1" ]] || fail "the game printed '$printed', not '$1'"
}

check_rebuilds() {
  build_and_expect "1 ball.png 42,192 58,200"
  build
  ! grep -q "Compiling clips" "$game/log" || fail "clips were compiled though nothing changed"

  sed -i 's/"v": 100/"v": 60/' "$game/clips/roll.json"
  build_and_expect "1 ball.png 22,192 38,200"
  ! grep -q "Building CXX" "$game/log" || fail "a changed key recompiled C++"

  cp "$game/clips/roll.json" "$game/clips/new clip.json"
  build_and_expect "2 ball.png 22,192 38,200"
  rm "$game/clips/new clip.json"
  build_and_expect "1 ball.png 22,192 38,200"
}

check_nothing_leaks() {
  local command
  command=$(grep '"command".*/game.dir/main.cpp' "$game/build/compile_commands.json")
  ! grep -E 'Wshadow|Wpedantic|ffp-contract|mavx| -w | -O| -D|flatbuffers|xsimd|generated|schema' <<<"$command" ||
    fail "our flags reach the game"
  ctest --test-dir "$game/build" -N | grep -x "Total Tests: 0" || fail "our tests reach the game"
  cmake --install "$game/build" --prefix "$game/installed"
  [[ ! -e $game/installed ]] || fail "our install rules reach the game"
}

# check_game GENERATOR CMAKE_ARG...
check_game() {
  game=$(mktemp -d "$work/my game.XXXX")
  cp -r "$root/tests/package/game/." "$game"
  cmake -S "$game" -B "$game/build" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -G "$@"
  check_rebuilds
  check_nothing_leaks
}

# The C API's own test, built as C alone against each library: through CMake, and through pkg-config.
check_c_game() {
  local prefix=$1 source=$root/tests/c/c_api_test.c game=$work/c flags
  cmake -S "$root/tests/package/c_game" -B "$game" -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build "$game"
  "$game/static_game" "$game/puppet.bin"
  "$game/shared_game" "$game/puppet.bin"

  local -x PKG_CONFIG_PATH LD_LIBRARY_PATH
  PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name anim.pc)")
  LD_LIBRARY_PATH=$PKG_CONFIG_PATH/..
  for link in "" -static; do
    # shellcheck disable=SC2162  # pkg-config escapes the spaces in a path with backslashes.
    read -a flags < <(pkg-config --cflags --libs ${link:+--static} anim)
    cc -std=c99 $link "$source" "${flags[@]}" -o "$game/game"
    "$game/game" "$game/puppet.bin"
  done
  ! nm --dynamic --defined-only "$LD_LIBRARY_PATH/libanim.so" | grep -v ' anim_' || fail "libanim.so exports more than anim.h"
}

check_prefix() {
  cmake --install "$root/build" --prefix "$work/first prefix"
  mv "$work/first prefix" "$work/moved prefix"
  ! grep -rE '#include.*(flatbuffers|xsimd|xxhash|_generated)' "$work/moved prefix/include" ||
    fail "an installed header needs one of our libraries"
  check_game Ninja -DCMAKE_PREFIX_PATH="$work/moved prefix"
  check_game "Unix Makefiles" -DCMAKE_PREFIX_PATH="$work/moved prefix"
  check_c_game "$work/moved prefix"
}

check_fetch() { check_game Ninja -DANIMC_URL="file://$root" -DANIMC_TAG="$(git -C "$root" rev-parse HEAD)"; }

check_subdirectory() {
  check_game "Unix Makefiles" -DANIMC_FOLDER="$root" -DANIMC_EXECUTABLE="$root/build/bin/animc" -DANIMC_MERGE_RUNTIME=ON
}

check_cross() {
  local emulator=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
  check_game Ninja -DANIMC_FOLDER="$root" -DANIMC_MERGE_RUNTIME=ON --toolchain "$root/cmake/toolchains/aarch64.cmake"
}

check_deb() {
  ! dpkg-query --status animc &>/dev/null || fail "animc is installed already, and this check would remove it"
  cpack --config "$root/build/CPackConfig.cmake" -G DEB -B "$work"
  trap 'dpkg --purge animc; rm -rf "$work"' EXIT
  dpkg --install "$work"/animc_*.deb
  check_game "Unix Makefiles"
}

(($# > 0)) || fail "name a way: prefix, fetch, subdirectory, cross or deb"
for way in "$@"; do
  "check_$way"
  echo "package check: $way passed"
done
