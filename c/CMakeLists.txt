# The C interface. Its name differs from the C++ library's, so that -lwordladder still finds that.
add_library(wordladder_c SHARED wordladder.cpp)
add_library(wordladder::wordladder_c ALIAS wordladder_c)
target_include_directories(wordladder_c PRIVATE ../src
                           PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_options(wordladder_c PRIVATE ${WORDLADDER_COLD_FLAGS})
link_requests(wordladder_c)
target_link_libraries(wordladder_c PRIVATE wordladder_ahead)
# SOVERSION changes only if a program that was built with the old header would fail.
set_target_properties(wordladder_c PROPERTIES SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT WORDLADDER_INSTALL)  # It is then built only for a target that links to it.
  set_target_properties(wordladder_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(WIN32)
  target_compile_definitions(wordladder_c PRIVATE "WORDLADDER_API=__declspec(dllexport)")
  set_target_properties(wordladder_c PROPERTIES PREFIX "")
else()
  target_compile_definitions(wordladder_c PRIVATE [[WORDLADDER_API=__attribute__((visibility("default")))]])
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(wordladder_c PRIVATE LINKER:--gc-sections
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
