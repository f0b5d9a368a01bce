add_executable(anim_view clips_for.cpp fit.cpp main.cpp show.cpp)
animc_configure_target(anim_view)
target_link_libraries(anim_view PRIVATE anim_example_sdl)
