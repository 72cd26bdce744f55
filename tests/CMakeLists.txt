if(WIN32)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
  add_subdirectory(${WORDLADDER_SOURCES}/rapidcheck rapidcheck EXCLUDE_FROM_ALL)
  foreach(framework gmock_main gmock gtest rapidcheck)
    target_compile_options(${framework} PRIVATE -O0 -w)
  endforeach()
  set_target_properties(rapidcheck PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(rapidcheck SYSTEM INTERFACE $<BUILD_INTERFACE:${WORDLADDER_SOURCES}/rapidcheck/include>)
  link_libraries(${WORDLADDER_LIBRARIES})  # For their headers.
else()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

# The tests spend their time in the library and the reference. Optimising the rest would take longer
# than running it.
add_library(wordladder_reference OBJECT reference.cpp)
target_include_directories(wordladder_reference PUBLIC ../src)
target_compile_options(wordladder_reference PRIVATE -O2 -fno-sanitize=thread)  # It has one thread.
target_compile_definitions(wordladder_reference PUBLIC WORDLADDER_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(wordladder_reference PUBLIC wordladder)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(wordladder_tests ${sources})
set_target_properties(wordladder_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(wordladder_tests PRIVATE -O0)
target_link_libraries(wordladder_tests PRIVATE wordladder_reference wordladder_ahead wordladder_c
                      GTest::gmock_main rapidcheck)
add_test(NAME library COMMAND wordladder_tests --gtest_brief=1)

if(WORDLADDER_CLI)
  # Debian's own interpreter is the one that sees Debian's Python packages.
  find_program(WORDLADDER_SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
  add_test(NAME command_line
           COMMAND ${WORDLADDER_SYSTEM_PYTHON} -m pytest -q -rs -n 2 cli
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(command_line PROPERTIES ENVIRONMENT "WORDLADDER=$<TARGET_FILE:wordladder_cli>")
endif()
