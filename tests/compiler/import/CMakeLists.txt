animc_add_test(import)

# Unrolling random tracks is several times slower under the sanitizers, which therefore get one track for each mode.
target_compile_definitions(test_import PRIVATE TRACKS_PER_CASE=$<IF:$<BOOL:${ANIMC_SANITIZE}>,1,6>)
