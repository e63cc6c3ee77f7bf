include(GNUInstallDirs)

# The art and the teams are inside the program, so the rest is only for the desktop and the manual.
install(TARGETS rotofoot)
# A build against libraries outside the system's folders must still find them once it is installed.
set_target_properties(rotofoot PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
if(UNIX)
    configure_file(game/app/install/rotofoot.6.in rotofoot.6 @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/rotofoot.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
if(UNIX AND NOT APPLE)
    install(FILES game/app/install/rotofoot.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES assets/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps
            RENAME rotofoot.png)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(CPACK_GENERATOR DEB)
else()
    set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_PACKAGE_CONTACT "The Rotofoot project")
set(CPACK_PACKAGE_DESCRIPTION
    "A three-minute football match, aimed with the mouse or a gamepad, for up to
four people. Every pixel is drawn by the processor into an emulated 256-colour
framebuffer, and a lab shows how each effect works.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# dpkg-shlibdeps works out the dependencies from the libraries that the program links.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
