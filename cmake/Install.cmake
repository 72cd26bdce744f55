# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)

# Paths are relative to the file itself, so that the tree can be installed under any prefix.
file(RELATIVE_PATH pc_include_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})

# Installs a library, with a CMake package and a pkg-config file of its name.
function(install_library name targets_file)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/${name})
  install(TARGETS ${name} EXPORT ${name})
  install(EXPORT ${name} FILE ${targets_file} NAMESPACE wordladder:: DESTINATION ${package_dir})
  write_basic_package_version_file(${name}ConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${PROJECT_BINARY_DIR}/${name}ConfigVersion.cmake DESTINATION ${package_dir})
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# The C library is shared, so its users need find nothing else.
install_library(wordladder_c wordladder_cConfig.cmake)
install(FILES include/wordladder.h TYPE INCLUDE)
if(WORDLADDER_CLI)
  install(TARGETS wordladder_cli)
endif()

install(FILES README.md LICENSE NOTICE TYPE DOC)
install(DIRECTORY ${WORDLADDER_DATA_DIR} TYPE DATA)
# The lists that are under the GPL go with their source. The prefix is known only when installing.
install(CODE "set(pack_source \"${PROJECT_SOURCE_DIR}/tools/language/pack-source\")")
install(CODE "set(lists \"${CMAKE_INSTALL_DATADIR}/wordladder\")")
install(CODE [[
  cmake_path(ABSOLUTE_PATH lists BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
  execute_process(COMMAND bash "${pack_source}" "$ENV{DESTDIR}${lists}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_STRIP_FILES ON)

# The zip has no C++ library, which only the very compiler that built it could use.
if(WIN32)
  install(DIRECTORY docs ${PROJECT_BINARY_DIR}/${WORDLADDER_FONT_DIR} TYPE DOC)
  install(FILES /usr/share/doc/mingw-w64-common/copyright RENAME MinGW-w64.txt TYPE DOC)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME wordladder-${PROJECT_VERSION}-windows)
  include(CPack)
  return()
endif()

# The C++ library is static, so its users link iconv too, unless the C library has it.
set(separate_iconv FALSE)
set(pc_iconv "")
if(NOT Iconv_IS_BUILT_IN)
  set(separate_iconv TRUE)
  cmake_path(GET Iconv_LIBRARY PARENT_PATH iconv_dir)
  if(NOT iconv_dir IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
    set(pc_iconv " -L${iconv_dir}")
  endif()
  string(APPEND pc_iconv " -liconv")  # It has no pkg-config file to require.
endif()

install_library(wordladder wordladderTargets.cmake)
install(DIRECTORY include/wordladder TYPE INCLUDE)
configure_file(cmake/wordladderConfig.cmake.in wordladderConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wordladderConfig.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/wordladder)

if(WORDLADDER_CLI)
  set(manuals ${PROJECT_BINARY_DIR}/cli)
  install(FILES ${manuals}/wordladder.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manuals}/wordladder.bash RENAME wordladder
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in the first under /usr, and in the second under /usr/local.
  foreach(folder vendor-completions site-functions)
    install(FILES ${manuals}/_wordladder DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The wordladder contributors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# These are loaded only when needed. The name of libharu's package has its version.
string(REGEX REPLACE "^libhpdf(-|[.]so[.])([0-9.]*[0-9]).*" "libhpdf-\\2" haru_package ${WORDLADDER_HARU_FILE})
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libexpat1, libmd4c0, libyaml-0-2, ${haru_package}, fonts-sil-andika")
# The program needs neither. Linking against the C++ library does.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libutf8proc-dev, zlib1g-dev")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds, counts, draws, sets and plays word ladders. Has the command line, and libraries for C++ and C.")
include(CPack)
