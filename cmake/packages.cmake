# What `cmake --install` and CPack give.
include(CMakePackageConfigHelpers)
include(cmake/notices.cmake)
set(CPACK_STRIP_FILES ON)
if(WIN32)
  include(cmake/windows/zip.cmake)
  return()
endif()

add_custom_command(OUTPUT roomsmith.1 roomsmith.bash DEPENDS roomsmith_cli
  COMMAND roomsmith_cli --man > roomsmith.1
  COMMAND roomsmith_cli --bash-completion > roomsmith.bash)
add_custom_target(roomsmith_manual ALL DEPENDS roomsmith.1 roomsmith.bash)

write_basic_package_version_file(roomsmith-config-version.cmake COMPATIBILITY SameMajorVersion)
list(JOIN installed_dependencies " -l" private_libraries)
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
file(CONFIGURE OUTPUT roomsmith.pc @ONLY CONTENT [[
prefix=${pcfiledir}/@up_to_prefix@

Name: roomsmith
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${prefix}/@CMAKE_INSTALL_INCLUDEDIR@
Libs: -L${prefix}/@CMAKE_INSTALL_LIBDIR@ -lroomsmith
Libs.private: -l@private_libraries@
]])

set(built ${PROJECT_BINARY_DIR})
install(TARGETS roomsmith_cli)
install(TARGETS roomsmith_shared roomsmith_static EXPORT roomsmith)
install(EXPORT roomsmith NAMESPACE roomsmith:: FILE roomsmith-config.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/roomsmith)
install(FILES ${built}/roomsmith-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/roomsmith)
install(FILES ${built}/roomsmith.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES capi/roomsmith.h TYPE INCLUDE)
install(FILES ${built}/roomsmith.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${built}/roomsmith.bash RENAME roomsmith
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY configs/presets DESTINATION ${CMAKE_INSTALL_DATADIR}/roomsmith)
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md CONTRIBUTING.md ${built}/NOTICES.txt TYPE DOC)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The roomsmith project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only linking the static library needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libb64-dev, libfmt-dev, libmuparser-dev, libpugixml-dev, libtbb-dev, libzstd-dev, zlib1g-dev")
include(CPack)
