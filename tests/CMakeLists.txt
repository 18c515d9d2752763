find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*.cpp)
add_library(roomsmith_test_support STATIC ${support})
target_link_libraries(roomsmith_test_support PUBLIC roomsmith_input roomsmith_output GTest::gmock stb)
target_compile_options(roomsmith_test_support PUBLIC -O1 -Wall -Wextra)
target_compile_definitions(roomsmith_test_support PRIVATE
  ROOMSMITH_BINARY="$<TARGET_FILE:roomsmith_cli>" ROOMSMITH_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(roomsmith_test_support roomsmith_cli)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  target_compile_definitions(roomsmith_test_support PUBLIC ROOMSMITH_SANITIZED)
endif()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(roomsmith_tests ${tests})
target_link_libraries(roomsmith_tests
  PRIVATE roomsmith_test_support roomsmith_capi GTest::gtest_main rapidcheck)
add_subdirectory(../examples examples)
add_dependencies(roomsmith_tests make_room make_room_static)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set_target_properties(make_room make_room_static PROPERTIES LINKER_LANGUAGE CXX)
endif()
set_source_files_properties(capi/library_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "ROOMSMITH_EXAMPLE=\"$<TARGET_FILE:make_room>\";ROOMSMITH_LIBRARY_FOLDER=\"${PROJECT_BINARY_DIR}\"")
gtest_discover_tests(roomsmith_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
add_test(NAME Golden.Rooms COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/golden/check $<TARGET_FILE:roomsmith_cli>)

# The same measurements at full scale, which takes minutes.
file(GLOB figures CONFIGURE_DEPENDS figures/*.cpp)
add_executable(roomsmith_figures ${figures})
target_link_libraries(roomsmith_figures PRIVATE roomsmith_test_support GTest::gtest_main)

# The tests are the last to be compiled, so in one batch they would leave the other cores idle.
if(ROOMSMITH_BATCH_SIZE EQUAL 0)
  set(ROOMSMITH_BATCH_SIZE 28)
endif()
foreach(target roomsmith_test_support roomsmith_tests roomsmith_figures)
  roomsmith_unity(${target})
endforeach()
# It replaces operator new.
set_source_files_properties(agent/senses_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Built by every test build, so that it cannot rot; only clang can link it to libFuzzer.
add_library(roomsmith_fuzz_readers OBJECT fuzz/fuzzer.cpp fuzz/readers.cpp)
target_link_libraries(roomsmith_fuzz_readers PUBLIC roomsmith_input roomsmith_output)
roomsmith_unity(roomsmith_fuzz_readers)
add_dependencies(roomsmith_tests roomsmith_fuzz_readers)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(roomsmith_fuzzer)
  target_link_libraries(roomsmith_fuzzer PRIVATE roomsmith_fuzz_readers)
  target_link_options(roomsmith_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
