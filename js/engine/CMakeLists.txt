# js/build puts the sources of the libraries in WORDLADDER_SOURCES.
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
add_executable(wordladder_js ${sources} ${WORDLADDER_BUILT_IN_DIR}/split/en.cpp
               ${WORDLADDER_BUILT_IN_DIR}/font_widths.cpp)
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

set(expat ${WORDLADDER_SOURCES}/expat/expat/lib)
set(yaml ${WORDLADDER_SOURCES}/libyaml)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/expat_config.h "")
add_library(parsers STATIC ${WORDLADDER_SOURCES}/md4c/src/md4c.c ${expat}/xmlparse.c ${expat}/xmlrole.c
            ${expat}/xmltok.c ${yaml}/src/api.c ${yaml}/src/parser.c ${yaml}/src/reader.c ${yaml}/src/scanner.c)
target_include_directories(parsers SYSTEM PUBLIC ${WORDLADDER_SOURCES}/md4c/src ${expat} ${yaml}/include
                           PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# XML_DTD brings Expat's guard against entities that multiply. A page reads only its own user's
# files, so the seed of Expat's hash tables need not be secret.
target_compile_definitions(parsers PRIVATE BYTEORDER=1234 XML_DTD XML_GE=1 XML_CONTEXT_BYTES=1024 XML_MIN_SIZE
                           XML_POOR_ENTROPY YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0
                           YAML_VERSION_STRING="0.2")
set_target_properties(parsers PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "-w;-Oz")

file(GLOB translations CONFIGURE_DEPENDS ../../src/markup/*.cpp)
add_executable(markup markup/module.cpp ${translations})
target_include_directories(markup PRIVATE ../../src)
target_compile_options(markup PRIVATE -Oz)
target_link_libraries(markup PRIVATE parsers)
target_link_options(markup PRIVATE --no-entry -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0)
set_target_properties(markup PROPERTIES SUFFIX .wasm)

# Only the parts of libharu that set text and draw lines are compiled.
set(haru ${WORDLADDER_SOURCES}/libharu)
file(GLOB writing ${haru}/src/*.c)
list(FILTER writing EXCLUDE REGEX "_(cns|cnt|jp|kr|png|ccitt|pdfa|u3d|3dmeasure|exdata|annotation|page_label)[.]c$")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/hpdf_config.h "#define LIBHPDF_HAVE_LIBZ\n#define LIBHPDF_HAVE_NOPNGLIB\n")
add_library(haru STATIC ${writing} ${WORDLADDER_SOURCES}/zlib/deflate.c ${WORDLADDER_SOURCES}/zlib/trees.c)
target_include_directories(haru SYSTEM PUBLIC ${haru}/include ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(haru PRIVATE fopen=open_font)
target_link_libraries(haru PRIVATE z)
set_target_properties(haru PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "-w;-Oz")

add_executable(pdf pdf/module.cpp ../../src/page/pdf.cpp)
target_include_directories(pdf PRIVATE ../../src)
target_compile_definitions(pdf PRIVATE WORDLADDER_FONT_DIR="")
target_compile_options(pdf PRIVATE -Oz)
target_link_libraries(pdf PRIVATE haru)
target_link_options(pdf PRIVATE --no-entry -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0)
set_target_properties(pdf PROPERTIES SUFFIX .wasm)
