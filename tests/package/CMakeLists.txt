# A user's project, which takes the library from an installation or from a git URL.
cmake_minimum_required(VERSION 3.22)
project(example CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(wordladder GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(wordladder)
  add_subdirectory(${wordladder_SOURCE_DIR}/examples examples)
else()
  find_package(wordladder 2.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE wordladder::wordladder)
