find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(roomsmith_bench ${sources})
target_link_libraries(roomsmith_bench PRIVATE roomsmith_test_support roomsmith_capi benchmark::benchmark_main)
