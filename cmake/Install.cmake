# What `cmake --install` and CPack lay out.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/animc)

install(TARGETS anim_runtime EXPORT animcTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY runtime/include/anim TYPE INCLUDE)
install(EXPORT animcTargets NAMESPACE animc:: DESTINATION ${package_dir})
if(ANIMC_COMPILER)
  set_target_properties(animc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS animc)
endif()

configure_package_config_file(cmake/animcConfig.cmake.in animcConfig.cmake INSTALL_DESTINATION ${package_dir}
                              PATH_VARS CMAKE_INSTALL_BINDIR NO_SET_AND_CHECK_MACRO)
# A game that asks for 1.0 builds with this version too.
write_basic_package_version_file(animcConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/animcConfig.cmake ${PROJECT_BINARY_DIR}/animcConfigVersion.cmake
              cmake/AddClips.cmake DESTINATION ${package_dir})
install(DIRECTORY schema/ DESTINATION ${CMAKE_INSTALL_DATADIR}/animc FILES_MATCHING PATTERN *.json PATTERN *.fbs)
install(DIRECTORY docs/ TYPE DOC)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_VENDOR "animc")
  set(CPACK_PACKAGE_CONTACT "The animc project")
  set(CPACK_PACKAGE_DESCRIPTION "A compiler from animation clips to one blob, and a runtime that plays it in place.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
