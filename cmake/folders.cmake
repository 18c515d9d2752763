function(roomsmith_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow
    $<$<BOOL:${ROOMSMITH_WERROR}>:-Werror>)
endfunction()

# Most of a build, and of the lint, goes to reading the same headers, so files are compiled together.
function(roomsmith_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14)
endfunction()

# Makes the target roomsmith_<folder> from a source folder, linked to the folders named after it.
function(roomsmith_folder folder)
  set(target roomsmith_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(folder STREQUAL "cli")
    add_executable(${target} ${sources})
  else()
    add_library(${target} STATIC ${sources})
  endif()
  list(TRANSFORM ARGN PREPEND roomsmith_)
  target_link_libraries(${target} PUBLIC ${ARGN})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -fno-math-errno)
  # A project that adds us with no build type would get rooms ten times as slowly.
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2 -DNDEBUG>)
  # Nothing there is hot, and JSON and CLI11 take a third longer to compile at -O3.
  if(folder MATCHES "^(platform|input|output|app|capi|studio|cli)$")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
  roomsmith_unity(${target})
  roomsmith_warnings(${target})
endfunction()
