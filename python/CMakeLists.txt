find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_path(WORDLADDER_PYBIND11_DIR pybind11/pybind11.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(_core MODULE WITH_SOABI ${sources})
target_include_directories(_core PRIVATE ../src)
target_include_directories(_core SYSTEM PRIVATE ${WORDLADDER_PYBIND11_DIR})
link_requests(_core)

install(TARGETS _core DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY ${WORDLADDER_DATA_DIR} DESTINATION share COMPONENT python EXCLUDE_FROM_ALL)
