# animc_add_clips(<target> SOURCES <[stem=]path>... OUTPUT <blob>
#                 [EXCLUDE <glob>...] [HEADER <file>] [EMBED <file>] [NAMESPACE <name>] [EMBED_IMAGES] [STRICT])
#
# Compiles clips before <target> is built, and again when a source changes. If there is no such target, makes one.
# Relative sources start in the current source folder, and relative outputs in the current binary folder.
cmake_policy(VERSION 3.25)

function(animc_add_clips target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED_IMAGES;STRICT" "OUTPUT;HEADER;EMBED;NAMESPACE" "SOURCES;EXCLUDE")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "animc_add_clips: unexpected arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "animc_add_clips: no value after ${arg_KEYWORDS_MISSING_VALUES}")
  elseif(NOT DEFINED arg_SOURCES OR NOT DEFINED arg_OUTPUT)
    message(FATAL_ERROR "animc_add_clips: SOURCES and OUTPUT are required")
  elseif(NOT TARGET animc::animc)
    message(FATAL_ERROR "animc_add_clips: no animc for this host was found. Put one on PATH, or set ANIMC_EXECUTABLE.")
  endif()

  set(tool cmake-make)
  if(CMAKE_GENERATOR MATCHES "Ninja")
    set(tool cmake-ninja)
  endif()

  set(arguments)
  set(sources)
  foreach(source IN LISTS arg_SOURCES)
    set(stem "")
    cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE path)
    if(NOT EXISTS "${path}" AND source MATCHES "^([^=]+=)(.+)$")
      set(stem "${CMAKE_MATCH_1}")
      cmake_path(ABSOLUTE_PATH CMAKE_MATCH_2 NORMALIZE OUTPUT_VARIABLE path)
    endif()
    string(REPLACE ";" "$<SEMICOLON>" argument "${stem}${path}")
    list(APPEND arguments "${argument}")
    # The depfile has the files of a folder. Naming the others here runs the commands that generate them.
    if(path MATCHES "[;|]")
      continue()  # No build tool takes such a path, and animc warns of it.
    elseif(NOT IS_DIRECTORY "${path}")
      list(APPEND sources "${path}")
    elseif(tool STREQUAL "cmake-ninja" AND path MATCHES "[&'#$]")
      # The depfile can name nothing below this folder, but Ninja's own file can.
      file(GLOB_RECURSE found CONFIGURE_DEPENDS "${path}/*")
      foreach(file IN LISTS found)
        cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${file}" is_built)
        if(EXISTS "${file}" AND NOT is_built AND NOT file MATCHES "[|]")
          list(APPEND sources "${file}")
        endif()
      endforeach()
    endif()
  endforeach()

  foreach(glob IN LISTS arg_EXCLUDE)
    list(APPEND arguments "--exclude=${glob}")
  endforeach()

  # animc leaves an unchanged header alone, and as a byproduct it then recompiles nothing.
  set(headers)
  foreach(kind IN ITEMS HEADER EMBED)
    if(DEFINED arg_${kind})
      cmake_path(ABSOLUTE_PATH arg_${kind} BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
      string(TOLOWER --${kind} option)
      list(APPEND arguments ${option} "${arg_${kind}}")
      list(APPEND headers "${arg_${kind}}")
    endif()
  endforeach()
  if(DEFINED arg_NAMESPACE)
    list(APPEND arguments --namespace "${arg_NAMESPACE}")
  endif()
  if(arg_EMBED_IMAGES)
    list(APPEND arguments --embed-images)
  endif()
  if(arg_STRICT)
    list(APPEND arguments --strict)
  endif()

  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE blob)
  string(SHA1 id "${blob}")
  string(SUBSTRING ${id} 0 8 id)
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/animc-${id}-$<CONFIG>.d")
  add_custom_command(
    OUTPUT "${blob}"
    BYPRODUCTS ${headers}
    COMMAND animc::animc ${arguments} -o "${blob}" --depfile "${depfile}" --depfile-for ${tool}
    DEPENDS animc::animc ${sources}
    DEPFILE "${depfile}"
    COMMENT "Compiling clips for ${target}"
    VERBATIM)

  if(NOT TARGET ${target})
    add_custom_target(${target} ALL DEPENDS "${blob}")
    return()
  endif()
  add_custom_target(${target}_clips_${id} DEPENDS "${blob}")
  add_dependencies(${target} ${target}_clips_${id})
  get_target_property(type ${target} TYPE)
  foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH folder)
    if(type STREQUAL "INTERFACE_LIBRARY")
      target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
    elseif(NOT type STREQUAL "UTILITY")
      target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    endif()
  endforeach()
endfunction()
