add_executable(bench_play play.c floor.c)
set_source_files_properties(floor.c PROPERTIES COMPILE_OPTIONS -O2)
add_executable(bench_databases databases.c)
add_executable(bench_scores scores.c)
target_link_libraries(bench_scores PRIVATE ${CMAKE_DL_LIBS})

foreach(bench bench_databases bench_play bench_scores)
  cardgames_strict(${bench})
  target_link_libraries(${bench} PRIVATE cardgames::cardgames m)
endforeach()

# It loads this library and the released one itself.
add_executable(bench_release release.c)
cardgames_strict(bench_release)
target_include_directories(bench_release PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(bench_release PRIVATE m ${CMAKE_DL_LIBS})
