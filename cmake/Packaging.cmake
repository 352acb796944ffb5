# cmake --install, the CMake package, and CPack's .deb and tarball.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/puzzlesolve)

install(TARGETS puzzlesolve puzzlesolve_c EXPORT puzzlesolve-targets)
file(RELATIVE_PATH to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(src/capi/puzzlesolve.pc.in puzzlesolve.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/puzzlesolve.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY include/puzzlesolve TYPE INCLUDE)
install(EXPORT puzzlesolve-targets NAMESPACE puzzlesolve:: DESTINATION ${package_folder})
write_basic_package_version_file(puzzlesolve-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/puzzlesolve-config.cmake ${PROJECT_BINARY_DIR}/puzzlesolve-config-version.cmake
        DESTINATION ${package_folder})
install(FILES README.md LICENSE NOTICES TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY puzzles/lloyd/samples puzzles/blocks/samples puzzles/rules/samples
        DESTINATION ${CMAKE_INSTALL_DATADIR}/puzzlesolve)

if(PUZZLESOLVE_CLI)
  install(TARGETS puzzlesolve_command)
endif()
if(TARGET puzzlesolve_manuals)
  set(manuals ${PROJECT_BINARY_DIR})
  install(FILES ${manuals}/puzzlesolve.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manuals}/puzzlesolve.bash RENAME puzzlesolve
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in one folder under /usr, and every zsh in another under /usr/local.
  foreach(folder vendor-completions site-functions)
    install(FILES ${manuals}/_puzzlesolve DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The puzzlesolve maintainers")
set(CPACK_PACKAGE_VENDOR puzzlesolve)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A command and a C++20 library for BFS, A* and IDA*.")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
