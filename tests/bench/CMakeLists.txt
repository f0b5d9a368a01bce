add_executable(anim_bench anim_bench.cpp crowd.cpp)
animc_configure_target(anim_bench)
target_link_libraries(anim_bench PRIVATE anim_runtime)
