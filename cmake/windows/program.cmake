# Makes MinGW's math functions give the same results on every thread of a program or a DLL.
function(roomsmith_mingw_math target)
  if(MINGW)
    set(source ${roomsmith_SOURCE_DIR}/platform/windows/mingw_math.cpp)
    file(STRINGS ${source} wrapped REGEX "^WRAP_")
    list(TRANSFORM wrapped REPLACE ".*\\((.*),.*" "LINKER:--wrap=\\1")
    target_sources(${target} PRIVATE ${source})
    target_link_options(${target} PRIVATE ${wrapped})
  endif()
endfunction()

# Gives a program on Windows what it has elsewhere: a command line in UTF-8 with its wildcards
# expanded, and 8 MiB of stack.
function(roomsmith_windows_program target)
  set(folder ${roomsmith_SOURCE_DIR}/platform/windows)
  if(MSVC)
    target_sources(${target} PRIVATE ${folder}/roomsmith.manifest)
    target_link_options(${target} PRIVATE setargv.obj /STACK:8388608)
  elseif(MINGW)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=CRT_glob.o
      OUTPUT_VARIABLE wildcards OUTPUT_STRIP_TRAILING_WHITESPACE)
    target_sources(${target} PRIVATE ${folder}/roomsmith.rc ${wildcards})
    target_link_options(${target} PRIVATE LINKER:--stack,8388608)
  endif()
  roomsmith_mingw_math(${target})
endfunction()

if(MINGW)
  enable_language(RC)
endif()
roomsmith_windows_program(roomsmith_cli)
