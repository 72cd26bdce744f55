find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wordladder_tests ${sources})
target_include_directories(wordladder_tests PRIVATE ../src)
target_compile_definitions(wordladder_tests PRIVATE WORDLADDER_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(wordladder_tests PRIVATE wordladder GTest::gmock_main rapidcheck)
add_test(NAME library COMMAND wordladder_tests --gtest_brief=1)

if(WORDLADDER_CLI)
  # Debian's own interpreter is the one that sees Debian's Python packages.
  find_program(WORDLADDER_SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
  add_test(NAME command_line
           COMMAND ${WORDLADDER_SYSTEM_PYTHON} -m pytest -q -rs cli release
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(command_line PROPERTIES ENVIRONMENT "WORDLADDER=$<TARGET_FILE:wordladder_cli>")
endif()
