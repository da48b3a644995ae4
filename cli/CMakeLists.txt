find_path(JANSSON_INCLUDE_DIR jansson.h)
find_library(JANSSON_LIBRARY jansson)
if(NOT JANSSON_INCLUDE_DIR OR NOT JANSSON_LIBRARY)
  message(FATAL_ERROR "The program needs Jansson (Debian: libjansson-dev). "
                      "To build only the library: -DCARDGAMES_CLI=OFF.")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c admin/*.c analysis/*.c play/*.c views/*.c)
list(FILTER sources EXCLUDE REGEX /settings_file.c$)
add_executable(cardgames_program ${sources})
cardgames_strict(cardgames_program)
set_target_properties(cardgames_program PROPERTIES
  OUTPUT_NAME cardgames RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(cardgames_program PRIVATE .)
target_include_directories(cardgames_program SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
# Linked statically, so the program runs wherever it is copied or installed.
target_link_libraries(cardgames_program PRIVATE cardgames_static ${JANSSON_LIBRARY})
add_subdirectory(platform)

if(CARDGAMES_SETTINGS)
  find_path(INIH_INCLUDE_DIR ini.h)
  find_library(INIH_LIBRARY inih)
  if(NOT INIH_INCLUDE_DIR OR NOT INIH_LIBRARY)
    message(FATAL_ERROR "The program needs inih (Debian: libinih-dev). To build it without the "
                        "settings file: -DCARDGAMES_SETTINGS=OFF. "
                        "To build only the library: -DCARDGAMES_CLI=OFF.")
  endif()
  target_sources(cardgames_program PRIVATE settings_file.c)
  target_include_directories(cardgames_program SYSTEM PRIVATE ${INIH_INCLUDE_DIR})
  target_link_libraries(cardgames_program PRIVATE ${INIH_LIBRARY})
else()
  target_sources(cardgames_program PRIVATE absent/settings_file.c)
endif()

if(WIN32)
  target_sources(cardgames_program PRIVATE absent/table.c)
else()
  add_subdirectory(table)
endif()

if(CARDGAMES_INSTALL)
  install(TARGETS cardgames_program)
  install(FILES cardgames.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES cardgames.bash RENAME cardgames
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
