# web/build puts the sources of utf8proc and zlib in WORDLADDER_SOURCES.
add_library(utf8proc STATIC ${WORDLADDER_SOURCES}/utf8proc/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${WORDLADDER_SOURCES}/utf8proc)

set(inflating adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM inflating PREPEND ${WORDLADDER_SOURCES}/zlib/)
add_library(z STATIC ${inflating})
target_include_directories(z SYSTEM PUBLIC ${WORDLADDER_SOURCES}/zlib)
target_compile_definitions(z PRIVATE DYNAMIC_CRC_TABLE)  # Stored, the tables take 5 kB gzipped.
set_target_properties(utf8proc z PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "-w;-Os")

add_executable(wordladder_web engine.cpp)
# The quick half is read first, so that the linker keeps its copy of what both halves have.
target_link_libraries(wordladder_web PRIVATE
                      -Wl,--whole-archive wordladder -Wl,--no-whole-archive wordladder_for_size)
target_link_options(wordladder_web PRIVATE --bind -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
                    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0)
set_target_properties(wordladder_web PROPERTIES OUTPUT_NAME wordladder)
