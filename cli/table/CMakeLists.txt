set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses)
if(NOT CURSES_FOUND)
  message(FATAL_ERROR "The program needs ncursesw (Debian: libncurses-dev). "
                      "To build only the library: -DCARDGAMES_CLI=OFF.")
endif()

target_sources(cardgames_program PRIVATE
  any_board.c
  bet_field.c
  buttons.c
  canvas.c
  cards.c
  highlow_board.c
  input.c
  keypress.c
  keys.c
  menu_screen.c
  name_field.c
  pace.c
  play_screen.c
  play_view.c
  rescue.c
  scene.c
  scores_screen.c
  sticktwist_board.c
  table.c
  terminal.c)
target_include_directories(cardgames_program SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(cardgames_program PRIVATE ${CURSES_LIBRARIES})
