# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/wordladder)
install(TARGETS wordladder EXPORT wordladderTargets)
install(DIRECTORY include/wordladder TYPE INCLUDE)
install(EXPORT wordladderTargets NAMESPACE wordladder:: DESTINATION ${package_dir})
write_basic_package_version_file(wordladderConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/wordladderConfig.cmake ${PROJECT_BINARY_DIR}/wordladderConfigVersion.cmake
        DESTINATION ${package_dir})

# Paths are relative to the file itself, so that the tree can be installed under any prefix.
file(RELATIVE_PATH pc_include_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/wordladder.pc.in wordladder.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wordladder.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES README.md LICENSE NOTICE TYPE DOC)
install(DIRECTORY ${WORDLADDER_DATA_DIR} TYPE DATA)

if(WORDLADDER_CLI)
  set(manuals ${PROJECT_BINARY_DIR}/cli)
  install(TARGETS wordladder_cli)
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
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The program needs neither. Linking against the library does.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libutf8proc-dev, zlib1g-dev")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds, counts, draws, sets and plays word ladders. Has the command line and the C++ library.")
include(CPack)
