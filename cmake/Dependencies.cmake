# Each library comes from the system, or else is fetched at a pinned version. We run none of
# their CMake files, so a game that includes us gets none of their targets or install rules, and may use other versions.
include(FetchContent)

# The SHA-256 of each pinned archive, by repository and tag. An archive that is not listed is trusted to TLS alone.
set(animc_archive_hashes
    xtensor-stack/xsimd/14.2.0=21e841ab684b05331e81e7f782431753a029ef7b7d9d6d3ddab837e7782a40ee
    Cyan4973/xxHash/v0.8.3=aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80
    nlohmann/json/v3.12.0=4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187
    google/flatbuffers/v25.12.19=f81c3162b1046fe8b84b9a0dbdd383e24fdbcf88583b9cb6028f90d04d90696a
    CLIUtils/CLI11/v2.7.2=46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da
    fmtlib/fmt/12.2.0=8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)

# Fetches a tag or a commit from GitHub, and sets `source_dir`.
# FETCHCONTENT_SOURCE_DIR_ANIMC_<NAME> names a local copy instead.
function(animc_fetch name repository tag)
  message(STATUS "animc: using ${repository} ${tag}")
  set(check)
  if(animc_archive_hashes MATCHES "${repository}/${tag}=([0-9a-f]+)")
    set(check URL_HASH SHA256=${CMAKE_MATCH_1})
  endif()
  FetchContent_Declare(animc_${name} URL https://github.com/${repository}/archive/${tag}.tar.gz ${check}
                       TLS_VERIFY ON SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(animc_${name})
  set(source_dir ${animc_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Adds the target animc_<name>, which gives `header`. With FETCH the system's copy is passed over.
# Sets `source_dir` if the library was fetched.
function(animc_add_headers name header repository tag)
  cmake_parse_arguments(PARSE_ARGV 4 arg "FETCH" "" "HINTS")
  string(TOUPPER ANIMC_${name}_INCLUDE_DIR found)
  set(folder)
  if(NOT ANIMC_FETCH_DEPENDENCIES AND NOT arg_FETCH)
    find_path(${found} ${header} HINTS ${arg_HINTS} PATH_SUFFIXES ${name} NO_CMAKE_FIND_ROOT_PATH)
    set(folder ${${found}})
  endif()

  set(source_dir)
  if(NOT folder)
    animc_fetch(${name} ${repository} ${tag})
    set(folder ${source_dir}/include)
    if(EXISTS ${source_dir}/${header})
      set(folder ${source_dir})
    endif()
  elseif(CMAKE_CROSSCOMPILING)
    # The host's headers serve any target, but the C library that lies beside them does not.
    string(REGEX MATCH "^[^/]+" library ${header})
    file(COPY ${folder}/${library} DESTINATION ${PROJECT_BINARY_DIR}/host/include FOLLOW_SYMLINK_CHAIN)
    set(folder ${PROJECT_BINARY_DIR}/host/include)
  endif()
  add_library(animc_${name} INTERFACE IMPORTED)
  target_include_directories(animc_${name} INTERFACE ${folder})
  set(source_dir ${source_dir} PARENT_SCOPE)
endfunction()

animc_add_headers(xsimd xsimd/xsimd.hpp xtensor-stack/xsimd 14.2.0)
animc_add_headers(xxhash xxhash.h Cyan4973/xxHash v0.8.3)

# Generated code needs the headers of the very flatc that made it, so both come from one place.
find_program(ANIMC_FLATC flatc NO_CMAKE_FIND_ROOT_PATH)
if(ANIMC_FLATC)
  cmake_path(GET ANIMC_FLATC PARENT_PATH flatc_folder)
  set(flatbuffers_origin HINTS ${flatc_folder}/../include)
else()
  set(flatbuffers_origin FETCH)
endif()
animc_add_headers(flatbuffers flatbuffers/flatbuffers.h google/flatbuffers v25.12.19 ${flatbuffers_origin})
if(source_dir)
  animc_host_build(animc_flatc ${source_dir} flatc -DFLATBUFFERS_BUILD_TESTS=OFF)
else()
  add_executable(animc_flatc IMPORTED)
  set_target_properties(animc_flatc PROPERTIES IMPORTED_LOCATION ${ANIMC_FLATC})
endif()

if(ANIMC_COMPILER)
  find_package(Threads REQUIRED)
  animc_add_headers(json nlohmann/json.hpp nlohmann/json v3.12.0)
  animc_add_headers(cli11 CLI/CLI.hpp CLIUtils/CLI11 v2.7.2)
  animc_add_headers(fast_float fast_float/fast_float.h fastfloat/fast_float v8.0.2)
  # stb has no releases. This is the commit that Debian 12 packages.
  animc_add_headers(stb stb_image.h nothings/stb 8b5f1f3)
  include(${CMAKE_CURRENT_LIST_DIR}/Webp.cmake)

  # A compiled fmt makes our build much shorter, but it links only with the system's own C++ library.
  if(NOT ANIMC_FETCH_DEPENDENCIES AND NOT CMAKE_CROSSCOMPILING AND NOT TARGET fmt::fmt
     AND NOT CMAKE_CXX_FLAGS MATCHES "-stdlib=|-nostdinc[+][+]")
    find_package(fmt 9 CONFIG QUIET)
  endif()
  if(fmt_FOUND AND NOT ANIMC_FETCH_DEPENDENCIES)
    add_library(animc_fmt INTERFACE IMPORTED)
    target_link_libraries(animc_fmt INTERFACE fmt::fmt)
  else()
    animc_add_headers(fmt fmt/format.h fmtlib/fmt 12.2.0)
    target_compile_definitions(animc_fmt INTERFACE FMT_HEADER_ONLY)
  endif()
endif()
