# Writes the `source` of a `function` that returns the files in a `folder` that match the `patterns`.
# The files become lists of numbers, since MSVC refuses a string literal of more than 64 KiB.
file(GLOB_RECURSE names RELATIVE ${folder} ${patterns})
file(WRITE ${source} "#include \"core/builtin_file.h\"\n")
foreach(name IN LISTS names)
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  file(READ ${folder}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(APPEND ${source} "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND entries "{\"${name}\", {reinterpret_cast<const char*>(${array}), sizeof ${array}}},\n")
endforeach()
file(APPEND ${source} "std::span<const roomsmith::BuiltinFile> roomsmith::${function}() {
  static const BuiltinFile files[] = {${entries}};
  return files;
}\n")
