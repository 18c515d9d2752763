# Builds a folder's files into a target, so that the binary runs from any folder.
function(roomsmith_embed target function folder)
  set(folder ${PROJECT_SOURCE_DIR}/${folder})
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(source ${PROJECT_BINARY_DIR}/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Dfolder=${folder} "-Dpatterns=${ARGN}"
      -Dsource=${source} -P ${script})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

roomsmith_embed(roomsmith_input builtin_files configs *.json *.txt)
roomsmith_embed(roomsmith_output web_files output/web *.js *.css *.html)
roomsmith_embed(roomsmith_output ldtk_files output/ldtk blanks.json)
