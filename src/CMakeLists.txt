list(JOIN WORDLADDER_RECIPES " " recipes)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

# One of the two folders of base/system is built, less the two files that only the command line needs.
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "^base/system/posix/")
else()
  list(FILTER sources EXCLUDE REGEX "^base/system/windows/")
endif()
set(for_the_command_line ${sources})
list(FILTER for_the_command_line INCLUDE REGEX "^base/system/.*/(console|destination)")
list(REMOVE_ITEM sources ${for_the_command_line})
list(TRANSFORM for_the_command_line PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(WORDLADDER_CONSOLE_SOURCES ${for_the_command_line} PARENT_SCOPE)

set(judging "base/system/.*/(process|supervisor)|exercise/(case|mistakes|sh|trial)|judge/|render/judgement")

# Moves the sources that start with any of the patterns into `variable`. A unity build compiles them
# as one file, since parsing the standard headers takes longer than most of our files do.
macro(take_sources variable)
  string(JOIN | patterns ${ARGN})
  set(${variable} ${sources})
  list(FILTER ${variable} INCLUDE REGEX "^(${patterns})")
  list(REMOVE_ITEM sources ${${variable}})
  set_source_files_properties(${${variable}} PROPERTIES UNITY_GROUP ${variable})
endmacro()

function(add_part name)
  add_library(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_include_directories(${name} PRIVATE . ../include)
  target_compile_definitions(${name} PRIVATE
                             WORDLADDER_VERSION="${PROJECT_VERSION}" WORDLADDER_RECIPES="${recipes}"
                             WORDLADDER_INSTALLED_DATA="${CMAKE_INSTALL_FULL_DATADIR}/wordladder")
  # The installed package finds these again, on the machine where it is used.
  target_link_libraries(${name} PRIVATE "$<BUILD_INTERFACE:${WORDLADDER_LIBRARIES}>")
endfunction()

if(EMSCRIPTEN)
  # js/engine fetches the languages, English too.
  list(REMOVE_ITEM sources language/installed.cpp)
  # It makes modules of these, which few jobs need.
  list(FILTER sources EXCLUDE REGEX "^(markup/|page/pdf)")
  # A page runs no programs.
  list(FILTER sources EXCLUDE REGEX "^(${judging})")
  # Most files are compiled for size. These are not, since a search would take nearly twice as long.
  take_sources(on_every_query api/options dictionary/word_lists "graph/(change_|m|n)" language/language
               render/answer "search/(count|ladders|length_|planner[.]|query|solver)"
               "text/(escape|spelling|utf8)" "words/(alphabet|lexicon[.]|moves)")
  take_sources(for_size .)
  add_part(wordladder STATIC ${on_every_query})
  target_include_directories(wordladder PUBLIC ../include)
  add_part(wordladder_for_size STATIC ${for_size})
  # Optimising it again when linking makes the module 24 kB smaller, gzipped.
  target_compile_options(wordladder_for_size PRIVATE -Oz -flto)
  # Else Boost would link all of the C++ library's locales, to write one number.
  target_compile_definitions(wordladder_for_size PRIVATE BOOST_LEXICAL_CAST_ASSUME_C_LOCALE)
  return()
endif()

# Optimising is most of a build's time, so each part gets only as much as the benchmark repays. In a
# release the hot part has -O3, reading and searching -O2, and the cold part -O1.
take_sources(windows base/system/windows/)  # The macros of windows.h stay out of the other files.
take_sources(requests "api/(answer|json_request|.*_results)")
take_sources(seldom_run "read/(account|code|documents|pasted_|program_)" search/advice
             "puzzle/(finish|given|practice|puzzle|scramble|sizes|themes|written)" ${judging})
take_sources(hot analysis/ graph/ words/ language/ready_list search/length_
             "read/(json|literals|pair_reader|scan)")
take_sources(reading base/ text/ language/ read/ dictionary/)
# Grading is here because it shares Boost's headers with the search.
take_sources(searching search/ puzzle/ render/answer api/options exercise/grade)
list(APPEND sources ${seldom_run})
take_sources(cold .)

add_part(wordladder_hot OBJECT ${hot})
foreach(part reading searching)
  add_part(wordladder_${part} OBJECT ${${part}})
  # GCC's plain -O2 would fill a search's tables one word at a time.
  target_compile_options(wordladder_${part} PRIVATE "$<$<CONFIG:Release>:-O2;-ftree-vectorize>")
endforeach()
set(quick_objects $<TARGET_OBJECTS:wordladder_hot> $<TARGET_OBJECTS:wordladder_reading>
                  $<TARGET_OBJECTS:wordladder_searching>)
add_part(wordladder_cold OBJECT ${cold} ${windows})
target_compile_options(wordladder_cold PRIVATE ${WORDLADDER_COLD_FLAGS})
target_compile_definitions(wordladder_cold PRIVATE WORDLADDER_HARU="${WORDLADDER_HARU_FILE}"
                                                   WORDLADDER_FONT_DIR="${WORDLADDER_FONT_DIR}")

# The library carries the harnesses of `judge` as string literals.
file(GLOB harnesses CONFIGURE_DEPENDS judge/harness/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${harnesses})
set(harness_rows "")
foreach(path IN LISTS harnesses)
  cmake_path(GET path FILENAME name)
  if(NOT IS_DIRECTORY ${path})
    file(READ ${path} text)
    string(APPEND harness_rows "{\"${name}\", R\"harness(${text})harness\"},\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT harnesses.inc CONTENT "@harness_rows@" @ONLY)
target_include_directories(wordladder_cold PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Only the English list waits for the language maker, and the code is compiled meanwhile.
set(generated ${WORDLADDER_BUILT_IN_DIR}/built_in.cpp ${WORDLADDER_FONT_WIDTHS})
set_source_files_properties(${generated} PROPERTIES GENERATED ON)
add_part(wordladder STATIC ${quick_objects} $<TARGET_OBJECTS:wordladder_cold> ${generated})
add_library(wordladder::wordladder ALIAS wordladder)
add_dependencies(wordladder wordladder_english wordladder_font)
target_compile_features(wordladder PUBLIC cxx_std_20)
target_include_directories(wordladder PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# The requests in JSON serve the bindings. The command line and C++ programs do without them.
add_part(wordladder_requests STATIC EXCLUDE_FROM_ALL ${requests})
target_compile_options(wordladder_requests PRIVATE ${WORDLADDER_COLD_FLAGS})
target_link_libraries(wordladder_requests PUBLIC wordladder)

# The linker keeps the first copy of an inline function. A program that is itself less optimised
# links this too, which puts the library's quick copies ahead of its own.
add_library(wordladder_ahead INTERFACE)
target_link_options(wordladder_ahead INTERFACE ${quick_objects})

# A binding is a shared object that may be copied to another machine. utf8proc's soname differs
# between systems, so it carries its own copy. That is hidden, or a copy that another module has
# loaded could take its place.
function(link_requests binding)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_library(WORDLADDER_UTF8PROC_STATIC libutf8proc.a)
    if(WORDLADDER_UTF8PROC_STATIC)
      include(CheckLinkerFlag)
      check_linker_flag(C "-shared;LINKER:-z,text,--exclude-libs,ALL,-u,utf8proc_map,${WORDLADDER_UTF8PROC_STATIC}"
                        WORDLADDER_UTF8PROC_IS_PIC)
    endif()
    if(WORDLADDER_UTF8PROC_IS_PIC)
      # Ahead of the shared one, which is then not needed.
      target_link_libraries(${binding} PRIVATE $<TARGET_FILE:wordladder_requests> $<TARGET_FILE:wordladder>
                            ${WORDLADDER_UTF8PROC_STATIC})
      target_link_options(${binding} PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
    else()
      message(WARNING "There is no position-independent libutf8proc.a, so ${binding} will need the "
                      "shared libutf8proc wherever it is installed.")
    endif()
  endif()
  target_link_libraries(${binding} PRIVATE wordladder_requests)
endfunction()
