# js/build puts the sources of utf8proc, zlib and bzip2 in WORDLADDER_SOURCES.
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

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wordladder_js ${sources} ${WORDLADDER_BUILT_IN_DIR}/split/en.cpp)
target_include_directories(wordladder_js PRIVATE ../../src)
# The linker keeps the first copy of an inline function. So these files are compiled for speed, and
# the quick half of the library comes before the small one.
target_link_libraries(wordladder_js PRIVATE
                      -Wl,--whole-archive wordladder -Wl,--no-whole-archive wordladder_for_size bz2 z)
# The package reads the files itself, so the same module serves Node.js. Without dynamic execution
# it runs under a Content-Security-Policy.
target_link_options(wordladder_js PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
                    -sUSE_ES6_IMPORT_META=0 -sINCOMING_MODULE_JS_API=instantiateWasm
                    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
                    -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8)
set_target_properties(wordladder_js PROPERTIES OUTPUT_NAME wordladder)

add_executable(encodings encodings/module.cpp)
target_compile_options(encodings PRIVATE -fno-exceptions)
target_link_options(encodings PRIVATE --no-entry -sMALLOC=emmalloc -sTOTAL_STACK=65536
                    -sINITIAL_MEMORY=1048576)
set_target_properties(encodings PROPERTIES SUFFIX .wasm)
