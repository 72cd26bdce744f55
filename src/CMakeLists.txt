list(JOIN WORDLADDER_RECIPES " " recipes)
set(definitions WORDLADDER_VERSION="${PROJECT_VERSION}" WORDLADDER_RECIPES="${recipes}"
                WORDLADDER_INSTALLED_DATA="${CMAKE_INSTALL_FULL_DATADIR}/wordladder")
set(built_in ${WORDLADDER_BUILT_IN_DIR}/built_in.cpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  # js/engine fetches the languages, English too.
  set(built_in)
  list(FILTER sources EXCLUDE REGEX "/installed\\.cpp$")
  # Most files are compiled for size. These are not, since a search would take nearly twice as long.
  set(on_every_query api/options dictionary/word_lists "graph/[^/]*" language/language render/answer
                     "search/(count|ladders|planner|query|solver)" "text/(escape|spelling|utf8)"
                     "words/(alphabet|lexicon|moves)")
  list(JOIN on_every_query | on_every_query)
  set(for_size ${sources})
  list(FILTER for_size EXCLUDE REGEX "/(${on_every_query})\\.cpp$")
  list(REMOVE_ITEM sources ${for_size})
  add_library(wordladder_for_size STATIC ${for_size})
  target_compile_options(wordladder_for_size PRIVATE -Oz)
  # Else Boost would link all of the C++ library's locales, to write one number.
  list(APPEND definitions BOOST_LEXICAL_CAST_ASSUME_C_LOCALE)
  target_compile_definitions(wordladder_for_size PRIVATE ${definitions})
  target_include_directories(wordladder_for_size PRIVATE . ../include)
  target_link_libraries(wordladder_for_size PRIVATE ${WORDLADDER_LIBRARIES})
endif()
# A unity build compiles a folder at a time.
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
# By itself, so that megabytes are not compiled again whenever the code changes.
set_source_files_properties(${WORDLADDER_BUILT_IN_DIR}/built_in.cpp
                            PROPERTIES GENERATED ON SKIP_UNITY_BUILD_INCLUSION ON)
add_library(wordladder STATIC ${sources} ${built_in})
add_library(wordladder::wordladder ALIAS wordladder)
if(NOT EMSCRIPTEN)  # Its halves have too few files in each folder to repay reading the headers.
  set_target_properties(wordladder PROPERTIES UNITY_BUILD_MODE GROUP)
endif()
add_dependencies(wordladder wordladder_languages)
target_compile_features(wordladder PUBLIC cxx_std_20)
target_compile_definitions(wordladder PRIVATE ${definitions})
target_include_directories(wordladder
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
# The installed package finds these again, on the machine where it is used.
target_link_libraries(wordladder PRIVATE "$<BUILD_INTERFACE:${WORDLADDER_LIBRARIES}>")
