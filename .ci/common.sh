# shellcheck shell=bash
# The start of every step.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$CMAKE_BUILD_PARALLEL_LEVEL}
export EnTT_ROOT=$PWD/build/entt  # The step `test` puts EnTT there.

# build_and_test PRESET [CMAKE_ARG...]
build_and_test() {
  cmake --preset "$@"
  cmake --build "build-$1"
  ctest --test-dir "build-$1" --output-on-failure --no-tests=error
}
