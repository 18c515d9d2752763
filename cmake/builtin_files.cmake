# Builds a folder's text files into a target, so that the binary runs from any folder.
function(roomsmith_embed target function folder)
  set(folder ${PROJECT_SOURCE_DIR}/${folder})
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${ARGN})
  set(entries "")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} text)
    string(APPEND entries "{\"${name}\", R\"builtin(${text})builtin\"sv},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [[
#include "core/builtin_file.h"
using namespace std::string_view_literals;
std::span<const roomsmith::BuiltinFile> roomsmith::@function@() {
  static constexpr BuiltinFile files[] = {@entries@};
  return files;
}
]])
  target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/${function}.cpp)
  set_source_files_properties(${PROJECT_BINARY_DIR}/${function}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

roomsmith_embed(roomsmith_input builtin_files configs *.json *.txt)
roomsmith_embed(roomsmith_output web_files output/web *.js *.css *.html)
roomsmith_embed(roomsmith_output ldtk_files output/ldtk blanks.json)
