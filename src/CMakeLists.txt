# A cross build takes the generated list from a native one.
if(NOT WORDLADDER_ENGLISH_SOURCE)
  set(WORDLADDER_ENGLISH_SOURCE ${CMAKE_CURRENT_BINARY_DIR}/english_data.cpp)
  add_executable(wordladder_make_english ../tools/make_english.cpp
                 text/encoding.cpp text/spelling.cpp text/utf8.cpp)
  target_include_directories(wordladder_make_english PRIVATE . ../include)
  target_link_libraries(wordladder_make_english PRIVATE ${WORDLADDER_LIBRARIES})
  file(GLOB adjustments CONFIGURE_DEPENDS ../data/*.txt)
  add_custom_command(
    OUTPUT ${WORDLADDER_ENGLISH_SOURCE}
    BYPRODUCTS english_compact.cpp
    COMMAND wordladder_make_english ${WORDLADDER_SCOWL_DIR} ${PROJECT_SOURCE_DIR}/data
            ${WORDLADDER_ENGLISH_SOURCE} english_compact.cpp
    DEPENDS wordladder_make_english ${adjustments} ${WORDLADDER_SCOWL_DIR}/english-words.10
    VERBATIM)
  add_custom_target(wordladder_english DEPENDS ${WORDLADDER_ENGLISH_SOURCE})
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  # To keep the page small. Compiled for size, a search takes nearly twice as long, so it is not.
  set(on_every_query answer collector count ladders planner query scan solver spelling utf8 word_lists)
  list(JOIN on_every_query | on_every_query)
  set(for_size ${sources})
  list(FILTER for_size EXCLUDE REGEX "/(graph|words)/[^/]*$|/(${on_every_query})\\.cpp$")
  list(REMOVE_ITEM sources ${for_size})
  add_library(wordladder_for_size STATIC ${for_size})
  target_compile_options(wordladder_for_size PRIVATE -Oz)
  target_compile_definitions(wordladder_for_size PRIVATE WORDLADDER_VERSION="${PROJECT_VERSION}")
  target_include_directories(wordladder_for_size PRIVATE . ../include)
  target_link_libraries(wordladder_for_size PRIVATE ${WORDLADDER_LIBRARIES})
endif()
add_library(wordladder STATIC ${sources} ${WORDLADDER_ENGLISH_SOURCE})
add_library(wordladder::wordladder ALIAS wordladder)
if(TARGET wordladder_english)
  add_dependencies(wordladder wordladder_english)
endif()
target_compile_features(wordladder PUBLIC cxx_std_20)
target_compile_definitions(wordladder PRIVATE WORDLADDER_VERSION="${PROJECT_VERSION}")
target_include_directories(wordladder
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
# The installed package finds these again, on the machine where it is used.
target_link_libraries(wordladder PRIVATE "$<BUILD_INTERFACE:${WORDLADDER_LIBRARIES}>")
