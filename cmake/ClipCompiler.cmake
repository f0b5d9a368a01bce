# Chooses the animc that animc_add_clips runs. It must run on the host, whatever the game is built for.
if(ANIMC_EXECUTABLE)
  add_executable(animc::animc IMPORTED GLOBAL)
  set_target_properties(animc::animc PROPERTIES IMPORTED_LOCATION ${ANIMC_EXECUTABLE})
elseif(ANIMC_COMPILER AND NOT CMAKE_CROSSCOMPILING)
  add_executable(animc::animc ALIAS animc)
else()
  animc_library_origins(origins)
  animc_host_build(animc::animc ${PROJECT_SOURCE_DIR} animc -DANIMC_TESTS=OFF -DANIMC_EXAMPLES=OFF -DANIMC_WASM=OFF
                   -DANIMC_MERGE_RUNTIME=ON ${origins})
endif()
