find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_path(WORDLADDER_PYBIND11_DIR pybind11/pybind11.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(_core MODULE WITH_SOABI ${sources})
target_include_directories(_core PRIVATE ../src)
target_include_directories(_core SYSTEM PRIVATE ${WORDLADDER_PYBIND11_DIR})

# utf8proc's soname differs between systems, so a wheel carries its own copy. That is hidden, or a
# copy that another module has loaded could take its place.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_library(WORDLADDER_UTF8PROC_STATIC libutf8proc.a)
  if(WORDLADDER_UTF8PROC_STATIC)
    include(CheckLinkerFlag)
    check_linker_flag(C "-shared;LINKER:-z,text,--exclude-libs,ALL,-u,utf8proc_map,${WORDLADDER_UTF8PROC_STATIC}"
                      WORDLADDER_UTF8PROC_IS_PIC)
  endif()
  if(WORDLADDER_UTF8PROC_IS_PIC)
    # Ahead of the shared one, which is then not needed.
    target_link_libraries(_core PRIVATE $<TARGET_FILE:wordladder_requests> $<TARGET_FILE:wordladder>
                          ${WORDLADDER_UTF8PROC_STATIC})
    target_link_options(_core PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
  else()
    message(WARNING "There is no position-independent libutf8proc.a, so the module will need the "
                    "shared libutf8proc wherever it is installed.")
  endif()
endif()
target_link_libraries(_core PRIVATE wordladder_requests)

install(TARGETS _core DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY ${WORDLADDER_DATA_DIR} DESTINATION share COMPONENT python EXCLUDE_FROM_ALL)
