# Check's header is all that is used of it, so the build machine's own will do.
foreach(header check.h check_stdint.h)
  find_file(CHECK_${header} ${header} PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  configure_file(${CHECK_${header}} check/${header} COPYONLY)
endforeach()

add_library(unit_main OBJECT windows/runner.c)
target_include_directories(unit_main SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/check)
# Check's header asks gcc to judge its formats by Microsoft's printf, which is not the one in use.
target_compile_options(unit_main PUBLIC
  -Wno-format -Wno-format-nonliteral -Wno-format-security -Wno-format-y2k
  -include ${CMAKE_CURRENT_SOURCE_DIR}/windows/prelude.h)
target_link_libraries(unit_main PUBLIC -static winpthread)
