set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses)
if(NOT CURSES_FOUND)
  message(FATAL_ERROR "The program needs ncursesw (Debian: libncurses-dev). "
                      "To build only the library: -DCARDGAMES_CLI=OFF.")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
target_sources(cardgames_program PRIVATE ${sources})
target_include_directories(cardgames_program SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(cardgames_program PRIVATE ${CURSES_LIBRARIES})
