# A project in C, which takes the library from an installation.
cmake_minimum_required(VERSION 3.22)
project(ladders C)

if(NOT TARGET wordladder::wordladder_c)  # FetchContent would have made it.
  find_package(wordladder_c 2.0 REQUIRED)
endif()
find_path(CJSON_DIR cJSON.h PATH_SUFFIXES cjson REQUIRED)
find_library(CJSON cjson REQUIRED)

add_executable(ladders ladders.c)
target_include_directories(ladders PRIVATE ${CJSON_DIR})
target_link_libraries(ladders PRIVATE wordladder::wordladder_c ${CJSON})
