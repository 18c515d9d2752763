# The package for Windows is one folder, with the program at its top.
set(built ${PROJECT_BINARY_DIR})
install(TARGETS roomsmith_cli DESTINATION .)
install(TARGETS roomsmith_shared EXPORT roomsmith RUNTIME DESTINATION . ARCHIVE DESTINATION lib)
install(EXPORT roomsmith NAMESPACE roomsmith:: FILE roomsmith-config.cmake DESTINATION lib/cmake/roomsmith)
write_basic_package_version_file(roomsmith-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${built}/roomsmith-config-version.cmake DESTINATION lib/cmake/roomsmith)
install(FILES capi/roomsmith.h DESTINATION include)
install(DIRECTORY configs/presets docs examples DESTINATION .)
install(FILES README.md CONTRIBUTING.md ${built}/NOTICES.txt DESTINATION .)

# MinGW's import library is not safe with Microsoft's linker, so LLVM makes one in that format too.
find_program(LLD_LINK NAMES lld-link lld-link-16)
if(MINGW AND LLD_LINK)
  target_link_options(roomsmith_shared PRIVATE LINKER:--output-def,${built}/roomsmith.def)
  add_custom_command(TARGET roomsmith_shared POST_BUILD BYPRODUCTS roomsmith.def roomsmith.lib
    COMMAND ${LLD_LINK} -machine:x64 -def:roomsmith.def -out:roomsmith.lib)
  install(FILES ${built}/roomsmith.lib DESTINATION lib)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-x64)
include(CPack)
