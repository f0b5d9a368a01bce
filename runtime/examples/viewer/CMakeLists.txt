add_executable(anim_view fit.cpp main.cpp show.cpp)
animc_configure_target(anim_view)
target_link_libraries(anim_view PRIVATE anim_example_sdl)
