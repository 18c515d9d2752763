# Builds the text files of configs/ into the binary, so that it runs from any folder.
set(configs ${PROJECT_SOURCE_DIR}/configs)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${configs} ${configs}/*.json ${configs}/*.txt)
set(entries "")
foreach(name IN LISTS names)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${configs}/${name})
  file(READ ${configs}/${name} text)
  string(APPEND entries "{\"${name}\", R\"builtin(${text})builtin\"sv},\n")
endforeach()
file(CONFIGURE OUTPUT builtin_files.cpp @ONLY CONTENT [[
#include "input/builtin.h"
using namespace std::string_view_literals;
std::span<const roomsmith::BuiltinFile> roomsmith::builtin_files() {
  static constexpr BuiltinFile files[] = {@entries@};
  return files;
}
]])
target_sources(roomsmith_input PRIVATE ${PROJECT_BINARY_DIR}/builtin_files.cpp)
