# web/build puts the sources of utf8proc, zlib and bzip2 in WORDLADDER_SOURCES.
add_library(utf8proc STATIC ${WORDLADDER_SOURCES}/utf8proc/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${WORDLADDER_SOURCES}/utf8proc)

set(inflating adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM inflating PREPEND ${WORDLADDER_SOURCES}/zlib/)
add_library(z STATIC ${inflating})
target_include_directories(z SYSTEM PUBLIC ${WORDLADDER_SOURCES}/zlib)
target_compile_definitions(z PRIVATE DYNAMIC_CRC_TABLE)  # Stored, the tables take 5 kB gzipped.

set(unzipping bzlib.c crctable.c decompress.c huffman.c randtable.c)
list(TRANSFORM unzipping PREPEND ${WORDLADDER_SOURCES}/bzip2/)
add_library(bz2 STATIC ${unzipping})
target_include_directories(bz2 SYSTEM PUBLIC ${WORDLADDER_SOURCES}/bzip2)
target_compile_definitions(bz2 PUBLIC BZ_NO_STDIO)
set_target_properties(utf8proc z bz2 PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "-w;-Oz")

# bzip2 makes the word list a fifth smaller than a server's gzip would.
set(language ${WORDLADDER_BUILT_IN_DIR}/compact.language)
set(zipped ${CMAKE_CURRENT_BINARY_DIR}/language.bz2)
file(ARCHIVE_CREATE OUTPUT ${zipped} PATHS ${language} FORMAT raw COMPRESSION BZip2)
file(SIZE ${language} size)
file(READ ${zipped} digits HEX)
string(REGEX REPLACE ".." "\\\\x\\0" escapes ${digits})
file(CONFIGURE OUTPUT zipped_language.hpp @ONLY CONTENT [[
inline constexpr unsigned kLanguageSize = @size@;
inline constexpr char kZippedLanguage[] = "@escapes@";
]])

add_executable(wordladder_web built_in.cpp engine.cpp)
target_compile_options(wordladder_web PRIVATE -Oz)
target_include_directories(wordladder_web PRIVATE ../../src)
target_include_directories(wordladder_web SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# The quick half is read first, so that the linker keeps its copy of what both halves have.
target_link_libraries(wordladder_web PRIVATE
                      -Wl,--whole-archive wordladder -Wl,--no-whole-archive wordladder_for_size bz2)
target_link_options(wordladder_web PRIVATE --bind -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
                    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0)
set_target_properties(wordladder_web PROPERTIES OUTPUT_NAME wordladder)
