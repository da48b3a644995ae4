target_compile_definitions(cardgames_objects PRIVATE CGI_HAS_SQLITE=$<BOOL:${CARDGAMES_SQLITE}>)
target_sources(cardgames_objects PRIVATE scores/sqlite/identify.c)
if(CARDGAMES_SQLITE)
  find_package(SQLite3)
  if(NOT SQLite3_FOUND)
    message(FATAL_ERROR "SQLite's headers were not found. Install them (Debian: libsqlite3-dev), "
                        "or build without score databases: -DCARDGAMES_SQLITE=OFF.")
  endif()
  include(${PROJECT_SOURCE_DIR}/cmake/SQLiteTarget.cmake)
  list(APPEND dependencies SQLite3::SQLite3)
  target_sources(cardgames_objects PRIVATE
    scores/sqlite/connection.c
    scores/sqlite/groups.c
    scores/sqlite/reading.c
    scores/sqlite/rows.c
    scores/sqlite/schema.c
    scores/sqlite/store.c)
  if(NOT WIN32)
    target_sources(cardgames_objects PRIVATE scores/sqlite/vfs.c)
  endif()
else()
  target_sources(cardgames_objects PRIVATE scores/sqlite/absent.c)
endif()

# libpq is loaded when it is first used, so we link only the means to load it and to wait for it.
file(GLOB postgresql_sources CONFIGURE_DEPENDS scores/postgresql/*.c)
target_sources(cardgames_objects PRIVATE ${postgresql_sources})
list(APPEND dependencies ${CMAKE_DL_LIBS})
if(WIN32)
  list(APPEND dependencies ws2_32)
endif()
