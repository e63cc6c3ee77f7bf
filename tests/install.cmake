# Installs the build in BUILD under a scratch prefix, and checks what a user then has.
cmake_minimum_required(VERSION 3.20)
set(prefix ${BUILD}/install-test)
file(REMOVE_RECURSE ${prefix})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix} COMMAND_ERROR_IS_FATAL ANY)

function(run_installed)
    execute_process(COMMAND ${prefix}/bin/rotofoot ${ARGN} WORKING_DIRECTORY ${prefix}
                    OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

run_installed(export-assets exported)
foreach(file exported/teams.toml share/applications/rotofoot.desktop
             share/icons/hicolor/128x128/apps/rotofoot.png)
    if(NOT EXISTS ${prefix}/${file})
        message(SEND_ERROR "${file} is missing")
    endif()
endforeach()

# The man page must name every command and option that --help does.
run_installed(--help)
set(help "${output}")
string(REGEX REPLACE ".*\n(Subcommands|SUBCOMMANDS):" "" listing "${help}")
string(REGEX MATCHALL "\n  [a-z][a-z-]+" commands "${listing}")
list(TRANSFORM commands STRIP)
if(NOT "match" IN_LIST commands)
    message(SEND_ERROR "No commands were found in --help")
endif()
foreach(command IN LISTS commands)
    run_installed(${command} --help)
    string(APPEND help "${output}")
endforeach()
string(REGEX MATCHALL "--[a-z-]+" options "${help}")

file(READ ${prefix}/share/man/man6/rotofoot.6 manual)
string(REPLACE "\\-" "-" manual "${manual}")
foreach(word IN LISTS commands options)
    if(NOT manual MATCHES "\n\\.B[IR]? ([^\n]*[ P])?${word}[\" \n]")
        message(SEND_ERROR "The man page does not describe ${word}")
    endif()
endforeach()
file(REMOVE_RECURSE ${prefix})
