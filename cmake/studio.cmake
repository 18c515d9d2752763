# The library needs no server, so a project that adds us need not have cpp-httplib.
if(ROOMSMITH_STUDIO)
  # Its flags say which parts the library was built with, and the header must agree.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
  target_link_libraries(roomsmith_studio PRIVATE PkgConfig::HTTPLIB)
  target_compile_definitions(roomsmith_cli PRIVATE ROOMSMITH_HAS_STUDIO)
  roomsmith_embed(roomsmith_studio studio_files studio/web *.js *.css *.html)
else()
  set_target_properties(roomsmith_studio PROPERTIES EXCLUDE_FROM_ALL ON)
  get_target_property(linked roomsmith_cli LINK_LIBRARIES)
  list(REMOVE_ITEM linked roomsmith_studio)
  set_target_properties(roomsmith_cli PROPERTIES LINK_LIBRARIES "${linked}")
endif()
