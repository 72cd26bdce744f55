# Makes the ready word lists. Each folder of data/ is a language, with a recipe.cmake that calls
#
#   add_language(NAME Spanish ...)
#
# docs/languages.md explains the arguments. A language whose sources are missing is left out.

set(WORDLADDER_DATA_DIR ${PROJECT_BINARY_DIR}/share/wordladder)
file(GLOB recipes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*/recipe.cmake)
list(TRANSFORM recipes REPLACE ".*/([^/]+)/recipe.cmake" "\\1" OUTPUT_VARIABLE WORDLADDER_RECIPES)

# A build for another system or for a sanitizer takes the lists from a native one that has made them.
if(WORDLADDER_BUILT_IN_DIR)
  add_custom_target(wordladder_english)
  file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/share)
  file(CREATE_LINK ${WORDLADDER_BUILT_IN_DIR}/share ${PROJECT_BINARY_DIR}/share SYMBOLIC)
  return()
endif()
set(WORDLADDER_BUILT_IN_DIR ${PROJECT_BINARY_DIR})

file(GLOB maker_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/language/*.cpp)
add_executable(wordladder_make_language ${maker_sources} src/read/affixes.cpp src/read/rows.cpp
               src/text/encoding.cpp src/text/escape.cpp src/text/spelling.cpp src/text/utf8.cpp)
target_include_directories(wordladder_make_language PRIVATE src include)
target_link_libraries(wordladder_make_language PRIVATE ${WORDLADDER_LIBRARIES})
# It has much to do, whatever kind of build this is.
target_compile_options(wordladder_make_language PRIVATE -O1 -fno-sanitize=all)
target_link_options(wordladder_make_language PRIVATE -fno-sanitize=all)
set_target_properties(wordladder_make_language PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Sets `variable` to an installed file, or else to one that scripts/install-packages has unpacked.
# If there is neither, adds to `missing`. A glob is checked again at each build.
macro(find_source variable ending)
  file(GLOB found CONFIGURE_DEPENDS ${${variable}}${ending}
       ${PROJECT_SOURCE_DIR}/build/unpacked${${variable}}${ending})
  if(NOT found)
    list(APPEND missing ${${variable}}${ending})
  else()
    list(APPEND inputs ${found})
    if(NOT EXISTS ${${variable}}${ending})
      set(${variable} ${PROJECT_SOURCE_DIR}/build/unpacked${${variable}})
    endif()
  endif()
endmacro()

function(add_language)
  set(switches DROP_ACCENTS CAPITAL_NOUNS)
  set(values NAME CREDIT KEEP_LETTERS STAND_INS HUNSPELL DERIVING_FLAGS SKIPPED_FLAGS LIST COUNTS
             SCOWL WORDNET SOUNDS)
  cmake_parse_arguments(PARSE_ARGV 0 the "BUILT_IN;${switches}" "${values}" LICENCES)
  if(the_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "add_language does not know ${the_UNPARSED_ARGUMENTS}.")
  endif()
  set(labels ${CMAKE_CURRENT_LIST_DIR})
  cmake_path(GET labels FILENAME code)
  file(GLOB inputs CONFIGURE_DEPENDS ${labels}/*)

  set(missing)
  foreach(source HUNSPELL:.dic LIST: COUNTS: SCOWL:/english-words.10 WORDNET:/data.noun)
    string(REGEX MATCH "(.*):(.*)" source ${source})
    if(the_${CMAKE_MATCH_1})
      find_source(the_${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  foreach(licence IN LISTS the_LICENCES)
    find_source(licence "")
  endforeach()
  if(missing)
    list(JOIN missing ", " missing)
    set(lack "${the_NAME} needs ${missing}. Run scripts/install-packages build.")
    if(the_BUILT_IN)
      message(FATAL_ERROR "${lack} WORDLADDER_SCOWL_DIR and WORDLADDER_WORDNET_DIR name other copies.")
    endif()
    message(STATUS "Left out: ${lack}")
    return()
  endif()

  # Only phonics needs these, so a language is made without them too.
  if(the_SOUNDS)
    find_source(the_SOUNDS "")
  endif()
  if(missing)
    message(STATUS "Left out: phonics needs ${missing}. Run scripts/install-packages build.")
    set(the_SOUNDS)
  endif()

  set(arguments LABELS=${labels})
  foreach(key IN LISTS switches values)
    list(APPEND arguments "${key}=${the_${key}}")
  endforeach()
  if(the_BUILT_IN)
    set(outputs ${PROJECT_BINARY_DIR}/built_in.cpp)
    list(APPEND arguments SOURCE=built_in.cpp)
    list(APPEND inputs ${labels}/../unknown-language.txt)
  else()
    set(outputs ${WORDLADDER_DATA_DIR}/${code}.language)
    list(APPEND arguments OUTPUT=${outputs})
    file(COPY ${the_LICENCES} DESTINATION ${WORDLADDER_DATA_DIR} FOLLOW_SYMLINK_CHAIN)
    configure_file(${labels}/NOTICE ${WORDLADDER_DATA_DIR}/${code}.NOTICE COPYONLY)
  endif()
  if(WORDLADDER_CLI)  # js/build takes these from the same build.
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/split)
    list(APPEND outputs ${PROJECT_BINARY_DIR}/split/${code}.words)
    list(APPEND arguments SPLIT=split/${code})
  endif()
  add_custom_command(OUTPUT ${outputs} COMMAND wordladder_make_language ${arguments}
                     DEPENDS wordladder_make_language ${inputs}
                     COMMENT "Making the ${the_NAME} word list" VERBATIM)
  if(the_BUILT_IN)
    add_custom_target(wordladder_english DEPENDS ${outputs})
  else()
    set(made ${made} ${outputs} PARENT_SCOPE)
  endif()
endfunction()

file(MAKE_DIRECTORY ${WORDLADDER_DATA_DIR})
set(made)
foreach(code IN LISTS WORDLADDER_RECIPES)
  if(code STREQUAL "en" OR WORDLADDER_LANGUAGES)
    include(${PROJECT_SOURCE_DIR}/data/${code}/recipe.cmake)
  endif()
endforeach()
# The library needs English alone, so a program can be run before the others are made.
add_custom_target(wordladder_languages ALL DEPENDS ${made})
add_dependencies(wordladder_languages wordladder_english)
