# The C API, as animc::c and animc::c_shared. Each library holds the runtime too, so a game links only one file.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(anim_c_objects OBJECT EXCLUDE_FROM_ALL ${sources})
animc_configure_target(anim_c_objects)
animc_merge_sources(anim_c_objects)
target_include_directories(anim_c_objects PUBLIC include)
target_link_libraries(anim_c_objects PRIVATE anim_runtime)
set_target_properties(anim_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
if(NOT MSVC)
  target_compile_options(anim_c_objects PRIVATE -fno-exceptions -fno-rtti -ffunction-sections $<$<CONFIG:Release>:-Os>)
endif()

function(animc_add_c_library name kind)
  add_library(anim_${name} ${kind} $<TARGET_OBJECTS:anim_c_objects> ${ARGN})
  add_library(animc::${name} ALIAS anim_${name})
  target_include_directories(anim_${name} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  set_target_properties(anim_${name} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME anim)
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT ANIMC_INSTALL)
    set_target_properties(anim_${name} PROPERTIES EXCLUDE_FROM_ALL ON)  # Built only for a game that links it.
  endif()
endfunction()

animc_add_c_library(c STATIC $<TARGET_OBJECTS:anim_runtime>)
if(MSVC)
  set_target_properties(anim_c PROPERTIES OUTPUT_NAME anim_static)  # anim.lib is the DLL's import library.
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  animc_add_c_library(c_shared SHARED)
  target_link_libraries(anim_c_shared PRIVATE $<BUILD_INTERFACE:anim_runtime>)
  set_target_properties(anim_c_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                                 WINDOWS_EXPORT_ALL_SYMBOLS ON)
  # Only the functions of anim.h are exported.
  if(APPLE)
    target_link_options(anim_c_shared PRIVATE LINKER:-exported_symbol,_anim_*)
  elseif(MINGW)
    target_link_options(anim_c_shared PRIVATE -static LINKER:--exclude-libs,ALL)
  elseif(NOT WIN32)
    target_link_options(anim_c_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                                              LINKER:--as-needed)
  endif()
endif()
