# Finds the libraries. Each is named in packages.txt.

if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/Windows.cmake)
  return()
elseif(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/FromSource.cmake)
  set(WORDLADDER_LIBRARIES utf8proc z)  # js/engine builds zlib, and makes modules of the others.
  return()
endif()

# Only headers are used from these three.
find_path(WORDLADDER_BOOST_DIR boost/multiprecision/cpp_int.hpp REQUIRED)
find_path(WORDLADDER_ROBIN_MAP_DIR tsl/robin_map.h REQUIRED)
find_path(WORDLADDER_JSON_DIR nlohmann/json.hpp REQUIRED)
include_directories(SYSTEM ${WORDLADDER_BOOST_DIR} ${WORDLADDER_ROBIN_MAP_DIR} ${WORDLADDER_JSON_DIR})

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)  # Part of glibc, and a library of its own on macOS.
find_path(WORDLADDER_UTF8PROC_DIR utf8proc.h REQUIRED)
find_library(WORDLADDER_UTF8PROC utf8proc REQUIRED)
include_directories(SYSTEM ${WORDLADDER_UTF8PROC_DIR} ${ZLIB_INCLUDE_DIRS} ${Iconv_INCLUDE_DIRS})

# These three are loaded only for a file that needs them, so the build wants just their headers.
foreach(header md4c yaml expat)
  find_path(WORDLADDER_${header}_DIR ${header}.h REQUIRED)
  include_directories(SYSTEM ${WORDLADDER_${header}_DIR})
endforeach()

set(WORDLADDER_LIBRARIES ${WORDLADDER_UTF8PROC} ZLIB::ZLIB Iconv::Iconv Threads::Threads
                         ${CMAKE_DL_LIBS})
