add_compile_options(${WORDLADDER_COLD_FLAGS})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
# The system's files come last, so that the macros of its headers reach none of ours.
add_library(wordladder_commands OBJECT ${sources} ${WORDLADDER_CONSOLE_SOURCES})
target_include_directories(wordladder_commands PUBLIC . ../src)
target_link_libraries(wordladder_commands PUBLIC wordladder)

add_executable(wordladder_cli main.cpp)
target_link_libraries(wordladder_cli PRIVATE wordladder_commands wordladder_ahead)
set_target_properties(wordladder_cli PROPERTIES
                      OUTPUT_NAME wordladder RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading libstdc++ takes longer than a whole query. The C library stays shared, since iconv loads
# its converters through it.
if(WORDLADDER_STATIC_RUNTIME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_library(WORDLADDER_UTF8PROC_STATIC libutf8proc.a)
  find_library(WORDLADDER_ZLIB_STATIC libz.a)
  if(WORDLADDER_UTF8PROC_STATIC AND WORDLADDER_ZLIB_STATIC)
    target_link_libraries(wordladder_cli PRIVATE $<TARGET_FILE:wordladder>
                          ${WORDLADDER_UTF8PROC_STATIC} ${WORDLADDER_ZLIB_STATIC})
  endif()
  target_link_options(wordladder_cli PRIVATE -static-libstdc++ -static-libgcc
                      LINKER:--as-needed LINKER:--gc-sections)
endif()

if(WIN32)  # It has no use for a manual page, or for completions in these shells.
  return()
endif()
add_executable(wordladder_make_manuals ../tools/make_manuals.cpp)
target_link_libraries(wordladder_make_manuals PRIVATE wordladder_commands)
add_custom_command(OUTPUT wordladder.1 wordladder.bash _wordladder
                   COMMAND wordladder_make_manuals . DEPENDS wordladder_make_manuals)
add_custom_target(wordladder_manuals ALL DEPENDS wordladder.1)
