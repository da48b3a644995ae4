add_library(score_figures OBJECT figures.c)
cardgames_strict(score_figures)
target_link_libraries(score_figures PRIVATE unit_main)
set(figures $<TARGET_OBJECTS:score_figures>)

if(CARDGAMES_SQLITE)
  add_score_test(scores_sqlite)
  add_score_test(scores_sqlite_damage ${figures})
  add_score_test(scores_sqlite_edits ${figures})
  add_score_test(scores_sqlite_faults faulty_sqlite.c ${figures})
  add_score_test(scores_sqlite_migration ${figures})
  if(NOT WIN32)
    add_score_test(scores_sqlite_sharing)
  endif()
endif()

if(NOT WIN32)
  # Unlike the C library's, the sanitizers' allocator is not ready for a fork (GCC 12, Clang 17): a
  # child hangs in malloc if another thread was inside it. The other builds run this suite.
  if(NOT CARDGAMES_SANITIZE)
    add_score_test(scores_forks)
  endif()
  find_package(PostgreSQL REQUIRED)
  add_library(score_server OBJECT proxy.c server.c)
  cardgames_strict(score_server)
  target_link_libraries(score_server PUBLIC unit_main PostgreSQL::PostgreSQL)

  # One program, so one server: its own suites, and those that every kind of repository passes.
  add_executable(test_scores_postgresql test_scores_postgresql.c test_scores_postgresql_outages.c
    test_scores_postgresql_migration.c test_scores_contract.c test_scores_fields.c test_scores_import.c
    test_scores_listeners.c test_scores_queries.c ${figures})
  cardgames_strict(test_scores_postgresql)
  target_compile_definitions(test_scores_postgresql PRIVATE HAS_SERVER=1)
  target_link_libraries(test_scores_postgresql PRIVATE unit_main score_fixtures score_server)
  target_link_options(test_scores_postgresql PRIVATE
    LINKER:--wrap=cgi_library_load,--wrap=cgi_clock_steady_ms,--wrap=cgi_socket_wait)
  add_test(NAME scores_postgresql COMMAND ${PROJECT_SOURCE_DIR}/tests/postgresql/server.sh run
                                          $<TARGET_FILE:test_scores_postgresql>)
endif()
