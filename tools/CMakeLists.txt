# The packages' types are made from the table of options, and committed. The target `options`
# rewrites them, and a test fails while one is stale.
add_custom_target(options)

# make_`language`_options.cpp prints `file`.
function(add_options_file language file)
  set(maker wordladder_make_${language}_options)
  add_executable(${maker} make_${language}_options.cpp)
  target_compile_options(${maker} PRIVATE -O0)
  target_include_directories(${maker} PRIVATE ../src)
  target_link_libraries(${maker} PRIVATE wordladder)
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
