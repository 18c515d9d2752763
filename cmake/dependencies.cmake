# Finds the libraries, wherever Debian, vcpkg, Homebrew or conda-forge puts them.

# An active conda environment often holds a few of them, which the system's compiler cannot link.
# It is used only with its own compiler, or if CMAKE_PREFIX_PATH names it.
cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST program_folders)
list(TRANSFORM program_folders REPLACE "/bin/?$" "")
foreach(prefix IN LISTS program_folders ITEMS $ENV{CONDA_PREFIX})
  cmake_path(IS_PREFIX prefix ${CMAKE_CXX_COMPILER} has_the_compiler)
  if(LINUX AND EXISTS ${prefix}/conda-meta AND NOT has_the_compiler AND NOT prefix IN_LIST CMAKE_PREFIX_PATH)
    list(APPEND CMAKE_IGNORE_PREFIX_PATH ${prefix})
  endif()
endforeach()

find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(muparser REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
if(Eigen3_VERSION VERSION_LESS 3.4)
  message(FATAL_ERROR "Eigen 3.4 or later is needed, and ${Eigen3_DIR} has ${Eigen3_VERSION}")
endif()

# For a library that not every package manager describes to CMake.
function(roomsmith_find target)
  cmake_parse_arguments(PARSE_ARGV 1 wanted "" "HEADER" "FOLDERS;LIBRARY")
  string(REGEX REPLACE "::.*" "" name ${target})
  string(TOUPPER ${name} name)
  find_path(${name}_INCLUDE_DIR ${wanted_HEADER} PATH_SUFFIXES ${wanted_FOLDERS} REQUIRED)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${${name}_INCLUDE_DIR})
  if(wanted_LIBRARY)
    find_library(${name}_LIBRARY NAMES ${wanted_LIBRARY} REQUIRED)
    target_link_libraries(${target} INTERFACE ${${name}_LIBRARY})
  endif()
endfunction()

roomsmith_find(b64::b64 HEADER b64/cencode.h LIBRARY b64)
roomsmith_find(utfcpp::headers HEADER utf8.h FOLDERS utf8cpp)
roomsmith_find(zstd::zstd HEADER zstd.h LIBRARY zstd zstd_static)

set(fmt_library $<IF:$<BOOL:${ROOMSMITH_FMT_HEADER_ONLY}>,fmt::fmt-header-only,fmt::fmt>)

find_path(TINY_DNN_INCLUDE_DIR tiny_dnn/tiny_dnn.h)
include(CMakeDependentOption)
cmake_dependent_option(ROOMSMITH_TINY_DNN "Build the tiny-dnn back end beside the Eigen one" ON
  TINY_DNN_INCLUDE_DIR OFF)

if(WIN32)
  set(windows_system_libraries shell32 ws2_32)
endif()
