add_executable(anim_bench anim_bench.cpp crowd.cpp scenarios.cpp)
animc_configure_target(anim_bench)
target_link_libraries(anim_bench PRIVATE anim_runtime Threads::Threads)

add_executable(anim_baseline baseline.cpp)
animc_configure_target(anim_baseline)
target_link_libraries(anim_baseline PRIVATE animc_json)

# The least that a game links. `size` on it gives the runtime's code size.
add_executable(anim_smallest_game smallest_game.cpp)
animc_configure_target(anim_smallest_game)
target_link_libraries(anim_smallest_game PRIVATE anim_runtime)
target_link_options(anim_smallest_game PRIVATE $<$<PLATFORM_ID:Linux>:-Wl,--gc-sections>)
