cmake_minimum_required(VERSION 3.22)
project(wordladder VERSION 2.0.0 LANGUAGES C CXX
        DESCRIPTION "Exact shortest word ladders on any word list")

option(WORDLADDER_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(WORDLADDER_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(WORDLADDER_LANGUAGES "Build the lists of languages other than English" ${PROJECT_IS_TOP_LEVEL})
option(WORDLADDER_TESTS "Build the tests" OFF)
option(WORDLADDER_BENCH "Build the benchmark's programs" OFF)
option(WORDLADDER_FUZZ "Build the fuzzers (needs Clang)" OFF)
option(WORDLADDER_PYTHON "Build the Python module" OFF)
option(WORDLADDER_STATIC_RUNTIME "Link all but the C library into the command line" ON)
set(WORDLADDER_SCOWL_DIR /usr/share/dict/scowl CACHE PATH "The folder of SCOWL's word files")
set(WORDLADDER_WORDNET_DIR /usr/share/wordnet CACHE PATH "The folder of WordNet's database")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(WORDLADDER_COLD_FLAGS $<$<CONFIG:Release>:-O1> CACHE STRING
    "Flags for the code in which a query spends little time")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
if(NOT EMSCRIPTEN)  # There it would only make the module larger and slower.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# A struct's fields have defaults so that initialisers can leave them out. GCC 12 sees overlapping
# copies inside std::string and unset fields inside Boost's integers, and neither is there. It also
# notes how GCC 4.6 changed the passing of aligned values.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized;-Wno-psabi>"
                    -ffunction-sections -fdata-sections)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Languages.cmake)
if(NOT EMSCRIPTEN)  # There js/engine has the font, and takes its widths from a native build.
  include(cmake/Font.cmake)
endif()
add_subdirectory(src)

if(EMSCRIPTEN)
  add_subdirectory(js/engine)
  return()
endif()
if(WORDLADDER_CLI)
  add_subdirectory(cli)
endif()
if(WORDLADDER_PYTHON)
  add_subdirectory(python)
endif()
if(WORDLADDER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL AND WORDLADDER_CLI)
  add_subdirectory(tools)
endif()
if(WORDLADDER_BENCH)
  add_subdirectory(bench)
endif()
if(WORDLADDER_FUZZ)
  add_subdirectory(fuzz)
endif()
if(WORDLADDER_INSTALL)
  include(cmake/Install.cmake)
endif()
