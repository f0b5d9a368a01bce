# Builds one program of another CMake project with the host's default compiler, when it is first needed. The imported
# target `name` stands for it. Further arguments go to that project's configuration.
function(animc_host_build name source_dir program)
  include(ExternalProject)
  set(binary_dir ${PROJECT_BINARY_DIR}/host/${program})
  set(location ${binary_dir}/bin/${program}${CMAKE_HOST_EXECUTABLE_SUFFIX})
  set(environment)
  set(toolchain)
  if(CMAKE_CROSSCOMPILING)
    set(environment CC CXX CFLAGS CXXFLAGS LDFLAGS CMAKE_TOOLCHAIN_FILE)
    list(TRANSFORM environment PREPEND --unset=)
  else()
    set(toolchain -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
  endif()
  ExternalProject_Add(animc_host_${program}
    SOURCE_DIR ${source_dir}
    BINARY_DIR ${binary_dir}
    CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env ${environment}
      ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> -G ${CMAKE_GENERATOR} -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}
      -DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=<BINARY_DIR>/bin ${toolchain} ${ARGN}
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --config Release --target ${program}
    BUILD_BYPRODUCTS ${location}
    BUILD_ALWAYS ON
    INSTALL_COMMAND ""
    EXCLUDE_FROM_ALL ON)
  add_executable(${name} IMPORTED GLOBAL)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION ${location})
  add_dependencies(${name} animc_host_${program})
endfunction()

# Gives the arguments that make another build of this project take its libraries from where this one was told to.
function(animc_library_origins result)
  get_cmake_property(origins CACHE_VARIABLES)
  list(FILTER origins INCLUDE REGEX "^(ANIMC_FETCH_DEPENDENCIES$|FETCHCONTENT_SOURCE_DIR_ANIMC_)")
  set(definitions)
  foreach(origin IN LISTS origins)
    list(APPEND definitions "-D${origin}=${${origin}}")
  endforeach()
  set(${result} ${definitions} PARENT_SCOPE)
endfunction()
