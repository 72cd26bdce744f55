set(zipping adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM zipping PREPEND zlib/)
add_from_source(z FILES ${zipping} HEADERS zlib)
target_compile_definitions(z PRIVATE DYNAMIC_CRC_TABLE)  # Stored, the tables take 5 kB gzipped.
target_link_libraries(haru PRIVATE z)

set(unzipping bzlib.c crctable.c decompress.c huffman.c randtable.c)
list(TRANSFORM unzipping PREPEND bzip2/)
add_from_source(bz2 FILES ${unzipping} HEADERS bzip2)
target_compile_definitions(bz2 PUBLIC BZ_NO_STDIO)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wordladder_js ${sources} ${WORDLADDER_BUILT_IN_DIR}/split/en.cpp
               ${WORDLADDER_FONT_WIDTHS})
target_include_directories(wordladder_js PRIVATE ../../src)
# The linker keeps the first copy of an inline function. So these files are compiled for speed, and
# the quick half of the library comes before the small one.
target_link_libraries(wordladder_js PRIVATE
                      -Wl,--whole-archive wordladder -Wl,--no-whole-archive wordladder_for_size bz2 z)
# The package reads the files itself, so the same module serves Node.js. Without dynamic execution
# it runs under a Content-Security-Policy. A second pass of Binaryen saves 8 kB, and is as quick.
target_link_options(wordladder_js PRIVATE -sBINARYEN_EXTRA_PASSES=-Oz -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
                    -sUSE_ES6_IMPORT_META=0 -sINCOMING_MODULE_JS_API=instantiateWasm
                    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
                    -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8)
set_target_properties(wordladder_js PROPERTIES OUTPUT_NAME wordladder)

add_executable(encodings encodings/module.cpp)
target_compile_options(encodings PRIVATE -fno-exceptions)
target_link_options(encodings PRIVATE --no-entry -sMALLOC=emmalloc -sTOTAL_STACK=65536
                    -sINITIAL_MEMORY=1048576)
set_target_properties(encodings PROPERTIES SUFFIX .wasm)

# A page reads only its own user's files, so the seed of Expat's hash tables need not be secret.
target_compile_definitions(parsers PRIVATE XML_POOR_ENTROPY)

file(GLOB translations CONFIGURE_DEPENDS ../../src/markup/*.cpp)
add_executable(markup markup/module.cpp ${translations})
target_include_directories(markup PRIVATE ../../src)
target_compile_options(markup PRIVATE -Oz)
target_link_libraries(markup PRIVATE parsers)
target_link_options(markup PRIVATE --no-entry -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0)
set_target_properties(markup PROPERTIES SUFFIX .wasm)

add_executable(pdf pdf/module.cpp ../../src/page/pdf.cpp)
target_include_directories(pdf PRIVATE ../../src)
target_compile_definitions(pdf PRIVATE WORDLADDER_FONT_DIR="")
target_compile_options(pdf PRIVATE -Oz)
target_link_libraries(pdf PRIVATE haru)
target_link_options(pdf PRIVATE --no-entry -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0)
set_target_properties(pdf PROPERTIES SUFFIX .wasm)
