# The packages' types are made from the table of options, and committed. The target `options`
# rewrites them, and a test fails while one is stale.
add_custom_target(options)

# The table needs little of the library, so these tools do not wait for the rest.
set(table api/table.cpp api/options.cpp text/spelling.cpp text/utf8.cpp)
list(TRANSFORM table PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_library(wordladder_table STATIC EXCLUDE_FROM_ALL ${table})
target_include_directories(wordladder_table PUBLIC ../src ../include)
target_compile_options(wordladder_table PUBLIC -O0)
target_link_libraries(wordladder_table PRIVATE ${WORDLADDER_LIBRARIES})

# make_`language`_options.cpp prints `file`.
function(add_options_file language file)
  set(maker wordladder_make_${language}_options)
  add_executable(${maker} make_${language}_options.cpp)
  target_link_libraries(${maker} PRIVATE wordladder_table)
  add_custom_target(${language}_options COMMAND ${maker} > ${PROJECT_SOURCE_DIR}/${file})
  add_dependencies(options ${language}_options)
  if(NOT WORDLADDER_TESTS)
    set_target_properties(${maker} PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
  endif()
  add_test(NAME ${language}_options WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND sh -c [["$0" | diff "$1" - || { echo "$1 is stale. Run: $2"; exit 1; }]]
                   $<TARGET_FILE:${maker}> ${file} "cmake --build ${PROJECT_BINARY_DIR} --target options")
endfunction()

add_options_file(typescript js/src/options.ts)
add_options_file(python python/wordladder/_options.py)
