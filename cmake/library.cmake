# libroomsmith, shared and static. Each holds the objects of every folder but studio and cli.
include(GNUInstallDirs)
set(objects)
foreach(kernels roomsmith_avx2 roomsmith_avx512)
  list(APPEND objects $<$<TARGET_EXISTS:${kernels}>:$<TARGET_OBJECTS:${kernels}>>)
endforeach()
foreach(folder core platform sim generator agent metrics feedback dungeon input output app capi)
  list(APPEND objects $<TARGET_OBJECTS:roomsmith_${folder}>)
endforeach()
set(dependencies b64::b64 ${fmt_library} muparser::muparser pugixml::pugixml TBB::tbb Threads::Threads
  ZLIB::ZLIB zstd::zstd ${windows_system_libraries})
# A program in C does not link the C++ library by itself.
set(cpp_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cpp_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES cpp_runtime)
set(installed_dependencies b64 fmt muparser pugixml tbb z zstd ${cpp_runtime})

add_library(roomsmith_shared SHARED ${objects})
target_link_libraries(roomsmith_shared PRIVATE ${dependencies})
target_compile_definitions(roomsmith_capi PRIVATE ROOMSMITH_BUILDING_LIBRARY)
roomsmith_mingw_math(roomsmith_shared)
# Only the C interface is exported. On Windows, its header sees to that.
include(CheckLinkerFlag)
set(only_listed_symbols LINKER:--version-script=${PROJECT_SOURCE_DIR}/capi/exports.map)
check_linker_flag(CXX ${only_listed_symbols} linker_takes_version_script)
if(APPLE)
  target_link_options(roomsmith_shared PRIVATE LINKER:-exported_symbol,_roomsmith_*)
elseif(linker_takes_version_script AND NOT WIN32)
  target_link_options(roomsmith_shared PRIVATE ${only_listed_symbols})
endif()
set_target_properties(roomsmith_shared PROPERTIES
  EXPORT_NAME roomsmith VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_library(roomsmith_static STATIC ${objects})
target_link_libraries(roomsmith_static INTERFACE
  "$<BUILD_INTERFACE:${dependencies};${cpp_runtime}>" "$<INSTALL_INTERFACE:${installed_dependencies}>")
set_target_properties(roomsmith_static PROPERTIES EXPORT_NAME static)

configure_file(capi/roomsmith.h include/roomsmith.h COPYONLY)
foreach(target roomsmith_shared roomsmith_static)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME roomsmith LINKER_LANGUAGE CXX)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
if(WIN32)
  set_target_properties(roomsmith_shared PROPERTIES PREFIX "")
  # MSVC would give the import library and the static one the same name.
  set_target_properties(roomsmith_static PROPERTIES OUTPUT_NAME roomsmith_static)
endif()
add_library(roomsmith::roomsmith ALIAS roomsmith_shared)
add_library(roomsmith::static ALIAS roomsmith_static)
