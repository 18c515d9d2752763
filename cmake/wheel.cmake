# What the Python package holds beside its own files. pyproject.toml starts this build.
include(cmake/notices.cmake)
# A wheel can hold no links, so the library goes without a version in its name.
set_property(TARGET roomsmith_shared PROPERTY VERSION)
set_property(TARGET roomsmith_shared PROPERTY SOVERSION)
# The libraries may lie outside the system's folders, as in a conda environment.
set_target_properties(roomsmith_shared roomsmith_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
set_target_properties(roomsmith_static PROPERTIES EXCLUDE_FROM_ALL ON)
install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION roomsmith COMPONENT wheel)
install(TARGETS roomsmith_shared
  LIBRARY DESTINATION roomsmith COMPONENT wheel RUNTIME DESTINATION roomsmith COMPONENT wheel)
install(TARGETS roomsmith_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
