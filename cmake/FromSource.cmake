# Builds the libraries that Debian has only for Linux, from what scripts/fetch-sources has unpacked.
# Of each, only the parts that we call are compiled.
set(WORDLADDER_SOURCES ${PROJECT_SOURCE_DIR}/build/sources)
include_directories(SYSTEM ${WORDLADDER_SOURCES}/include)

function(add_from_source name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "FILES;HEADERS")
  list(TRANSFORM the_FILES PREPEND ${WORDLADDER_SOURCES}/)
  list(TRANSFORM the_HEADERS PREPEND ${WORDLADDER_SOURCES}/)
  add_library(${name} STATIC ${the_FILES})
  target_include_directories(${name} SYSTEM PUBLIC ${the_HEADERS} ${PROJECT_BINARY_DIR}/configs)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF
                        COMPILE_OPTIONS "-w;-ffunction-sections;$<$<CONFIG:Release>:-Oz>")
endfunction()

add_from_source(utf8proc FILES utf8proc/utf8proc.c HEADERS utf8proc)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

set(expat expat/expat/lib)
file(CONFIGURE OUTPUT configs/expat_config.h CONTENT "")
add_from_source(parsers HEADERS md4c/src ${expat} libyaml/include
                FILES md4c/src/md4c.c ${expat}/xmlparse.c ${expat}/xmlrole.c ${expat}/xmltok.c
                      libyaml/src/api.c libyaml/src/parser.c libyaml/src/reader.c libyaml/src/scanner.c)
# XML_DTD brings Expat's guard against entities that multiply.
target_compile_definitions(parsers PUBLIC XML_STATIC YAML_DECLARE_STATIC
                           PRIVATE BYTEORDER=1234 XML_DTD XML_GE=1 XML_CONTEXT_BYTES=1024 XML_MIN_SIZE
                           YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0
                           YAML_VERSION_STRING="0.2")

file(GLOB writing RELATIVE ${WORDLADDER_SOURCES} ${WORDLADDER_SOURCES}/libharu/src/*.c)
list(FILTER writing EXCLUDE REGEX "_(cns|cnt|jp|kr|png|pdfa)[.]c$")
file(CONFIGURE OUTPUT configs/hpdf_config.h CONTENT "#define LIBHPDF_HAVE_LIBZ\n#define LIBHPDF_HAVE_NOPNGLIB\n")
add_from_source(haru FILES ${writing} HEADERS libharu/include)
# Each system has its own way to find the font.
target_compile_definitions(haru PRIVATE fopen=open_font)
