if(WIN32)
  include(windows/runner.cmake)
else()
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET GLOBAL check)
  add_library(unit_main OBJECT main.c)
  target_link_libraries(unit_main PUBLIC PkgConfig::CHECK m Threads::Threads)
endif()
cardgames_strict(unit_main)
target_include_directories(unit_main PUBLIC . ${PROJECT_SOURCE_DIR}/lib)
target_compile_definitions(unit_main PUBLIC
  SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples" HAS_SQLITE=$<BOOL:${CARDGAMES_SQLITE}>
  ON_POSIX=$<NOT:$<PLATFORM_ID:Windows>>)
target_link_libraries(unit_main PUBLIC cardgames_static)

# add_unit_test(NAME [more sources]) builds test_NAME.c into a program that CTest runs.
function(add_unit_test name)
  add_executable(test_${name} test_${name}.c ${ARGN})
  cardgames_strict(test_${name})
  target_link_libraries(test_${name} PRIVATE unit_main)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_library(unit_tables OBJECT tables.c)
cardgames_strict(unit_tables)
target_link_libraries(unit_tables PRIVATE unit_main)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
list(TRANSFORM suites REPLACE "^test_(.*)\\.c$" "\\1")
foreach(name IN LISTS suites)
  add_unit_test(${name} $<TARGET_OBJECTS:unit_tables>)
  target_link_libraries(test_${name} PRIVATE score_fixtures)
endforeach()
target_link_options(test_entropy PRIVATE LINKER:--wrap=cgi_entropy_fill)

add_subdirectory(scores)
add_subdirectory(platform)
add_subdirectory(learning)
