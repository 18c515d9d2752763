# libroomsmith, shared and static. Each holds the objects of every folder but studio and cli.
include(GNUInstallDirs)
set(objects)
foreach(kernels roomsmith_avx2 roomsmith_avx512)
  list(APPEND objects $<$<TARGET_EXISTS:${kernels}>:$<TARGET_OBJECTS:${kernels}>>)
endforeach()
foreach(folder core platform sim generator agent metrics feedback dungeon input output app capi)
  list(APPEND objects $<TARGET_OBJECTS:roomsmith_${folder}>)
endforeach()
set(system_libraries b64 fmt muparser pugixml stb tbb z zstd stdc++ m)

add_library(roomsmith_shared SHARED ${objects})
target_link_libraries(roomsmith_shared PRIVATE ${system_libraries})
target_link_options(roomsmith_shared PRIVATE
  LINKER:--version-script=${PROJECT_SOURCE_DIR}/capi/exports.map LINKER:--as-needed)
set_target_properties(roomsmith_shared PROPERTIES
  EXPORT_NAME roomsmith VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_library(roomsmith_static STATIC ${objects})
target_link_libraries(roomsmith_static INTERFACE ${system_libraries})
set_target_properties(roomsmith_static PROPERTIES EXPORT_NAME static)

configure_file(capi/roomsmith.h include/roomsmith.h COPYONLY)
foreach(target roomsmith_shared roomsmith_static)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME roomsmith LINKER_LANGUAGE CXX)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
add_library(roomsmith::roomsmith ALIAS roomsmith_shared)
add_library(roomsmith::static ALIAS roomsmith_static)
