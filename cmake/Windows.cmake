# The libraries and the flags of a build for Windows. All is linked in, so a user installs nothing.
include(${CMAKE_CURRENT_LIST_DIR}/FromSource.cmake)

find_library(WORDLADDER_ZLIB_STATIC libz.a REQUIRED)
target_link_libraries(haru PRIVATE ${WORDLADDER_ZLIB_STATIC})

add_from_source(iconv FILES musl/src/locale/iconv.c musl/src/locale/iconv_close.c)
target_include_directories(iconv PUBLIC ${PROJECT_SOURCE_DIR}/src/base/system/windows/musl)
target_link_libraries(iconv PRIVATE utf8proc)

set(WORDLADDER_LIBRARIES parsers haru iconv utf8proc ${WORDLADDER_ZLIB_STATIC})

# GCC does not align the stack for AVX2 on Windows, yet it moves vectors as if it had. An
# unoptimised file has more sections than the usual format can hold.
add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
add_compile_options(-Wno-address)  # A library that Linux may lack is always there.
# A program gets the 8 MB of stack that it has on Linux.
add_link_options(-static LINKER:--gc-sections LINKER:--stack,8388608)
# A program finds a DLL, the languages and the font in its own folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
