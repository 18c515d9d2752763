# The Eigen kernels are built for any processor, and by GCC and Clang on x86-64 again for AVX2 and
# for AVX-512. Those builds give Eigen another name, so that the linker cannot mix them.
target_link_libraries(roomsmith_agent PRIVATE Eigen3::Eigen)
target_compile_definitions(roomsmith_agent PRIVATE ROOMSMITH_KERNELS=portable_kernels)

function(roomsmith_kernels name)
  set(target roomsmith_${name})
  add_library(${target} OBJECT agent/network/kernels.cpp)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE Eigen3::Eigen)
  target_compile_definitions(${target} PRIVATE ROOMSMITH_KERNELS=${name}_kernels Eigen=Eigen_${name})
  target_compile_options(${target} PRIVATE ${ARGN} -ffp-contract=fast)
  roomsmith_optimize(${target})
  # GCC cannot align the stack for AVX on Windows.
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_sources(roomsmith_agent PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC)
  target_compile_definitions(roomsmith_agent PRIVATE ROOMSMITH_X86_KERNELS)
  roomsmith_kernels(avx2 -mavx2 -mfma)
  roomsmith_kernels(avx512 -mavx2 -mfma -mavx512f -mavx512dq -mavx512vl)
endif()

set_source_files_properties(agent/network/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT ROOMSMITH_TINY_DNN)
  set_source_files_properties(agent/network/tiny_dnn_backend.cpp PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()
set_source_files_properties(agent/network/backend.cpp PROPERTIES COMPILE_DEFINITIONS ROOMSMITH_TINY_DNN)

# Debian's tiny-dnn includes a copy of stb that the package leaves out, and would define stb's
# functions a second time. These headers forward to the declarations of libstb-dev alone.
roomsmith_find(stb::stb HEADER stb_image_write.h FOLDERS stb)
set(tiny_dnn_shims ${PROJECT_BINARY_DIR}/tiny_dnn_shims)
foreach(header stb_image stb_image_resize stb_image_write)
  string(TOUPPER ${header} macro)
  file(CONFIGURE OUTPUT ${tiny_dnn_shims}/third_party/stb/${header}.h
    CONTENT "#undef ${macro}_IMPLEMENTATION\n#include <${header}.h>\n")
endforeach()
target_include_directories(roomsmith_agent SYSTEM PRIVATE ${tiny_dnn_shims} ${TINY_DNN_INCLUDE_DIR})
target_link_libraries(roomsmith_agent PRIVATE stb::stb)
set_source_files_properties(agent/network/tiny_dnn_backend.cpp PROPERTIES
  COMPILE_DEFINITIONS "CNN_SINGLE_THREAD;CNN_NO_SERIALIZATION")
