#!/usr/bin/env bash
# Fuzzes one target from our own seeds: run.sh NAME SECONDS [LIBFUZZER_FLAG...]
# The corpus and any input that fails stay in build-sanitize/fuzz/NAME/.
set -euo pipefail
cd "$(dirname "$0")/../.."
usage="usage: run.sh blob|godot|player|source SECONDS [LIBFUZZER_FLAG...]"
name=${1:?$usage} seconds=${2:?$usage}

./animc.sh install clang libclang-rt-dev llvm
cmake --preset sanitize
cmake --build build-sanitize --target "${name}_fuzzer" animc

work=build-sanitize/fuzz/$name
mkdir -p "$work/corpus"
seeds=()
case $name in
  source) seeds=(clips tests/fuzz/seeds tests/compiler/report/golden) ;;
  godot) seeds=(tests/compiler/import/fixtures) ;;
  blob)
    build-sanitize/bin/animc tests/platform/{clips,hero}.json -o "$work/corpus/clips.bin"
    build-sanitize/bin/animc tests/fuzz/seeds/everything.json -o "$work/corpus/everything.bin"
    ;;
esac
"build-sanitize/bin/${name}_fuzzer" -max_total_time="$seconds" -timeout=60 -artifact_prefix="$work/" "${@:3}" \
  "$work/corpus" "${seeds[@]}"
