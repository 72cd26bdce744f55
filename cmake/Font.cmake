# Finds the worksheets' font and the PDF library, and measures the one with the other.

# A build for another system takes the widths from a native one, and has a copy of that one's font.
if(WIN32 OR EMSCRIPTEN)
  load_cache(${WORDLADDER_BUILT_IN_DIR} READ_WITH_PREFIX native_ WORDLADDER_FONT_DIR)
  set(WORDLADDER_FONT_DIR fonts)
  foreach(face Regular Bold)
    file(COPY ${native_WORDLADDER_FONT_DIR}/Andika-${face}.ttf DESTINATION ${WORDLADDER_FONT_DIR})
  endforeach()
  set(WORDLADDER_FONT_WIDTHS ${WORDLADDER_BUILT_IN_DIR}/font_widths.cpp)
  add_custom_target(wordladder_font)
  return()
endif()

find_path(WORDLADDER_FONT_DIR Andika-Regular.ttf PATHS /usr/share/fonts/truetype/andika REQUIRED
          DOC "The folder from which a PDF takes its font")
find_path(WORDLADDER_HARU_DIR hpdf.h REQUIRED)
find_library(WORDLADDER_HARU hpdf REQUIRED)
include_directories(SYSTEM ${WORDLADDER_HARU_DIR})

# The library is loaded only for a PDF, by the name of its file.
file(REAL_PATH ${WORDLADDER_HARU} haru_file)
cmake_path(GET haru_file FILENAME WORDLADDER_HARU_FILE)

add_executable(wordladder_make_font_widths tools/make_font_widths.cpp)
target_include_directories(wordladder_make_font_widths PRIVATE src)
target_link_libraries(wordladder_make_font_widths PRIVATE ${WORDLADDER_HARU})
target_compile_options(wordladder_make_font_widths PRIVATE -O0 -fno-sanitize=all)
target_link_options(wordladder_make_font_widths PRIVATE -fno-sanitize=all)
add_custom_command(OUTPUT font_widths.cpp
                   COMMAND wordladder_make_font_widths ${WORDLADDER_FONT_DIR} font_widths.cpp
                   DEPENDS wordladder_make_font_widths ${WORDLADDER_FONT_DIR}/Andika-Regular.ttf
                   COMMENT "Measuring the font" VERBATIM)
add_custom_target(wordladder_font DEPENDS font_widths.cpp)
set(WORDLADDER_FONT_WIDTHS ${PROJECT_BINARY_DIR}/font_widths.cpp)
