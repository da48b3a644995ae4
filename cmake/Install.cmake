# The installed tree names no absolute path, so it can be moved.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/cardgames)

install(DIRECTORY include/cardgames TYPE INCLUDE)
install(TARGETS cardgames_static EXPORT cardgames-static)
install(EXPORT cardgames-static NAMESPACE cardgames:: DESTINATION ${package_dir})
if(TARGET cardgames_shared)
  install(TARGETS cardgames_shared EXPORT cardgames-shared)
  install(EXPORT cardgames-shared NAMESPACE cardgames:: DESTINATION ${package_dir})
endif()

install(FILES cmake/SQLiteTarget.cmake DESTINATION ${package_dir})
configure_file(cmake/cardgames-config.cmake.in cardgames-config.cmake @ONLY)
write_basic_package_version_file(cardgames-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cardgames-config.cmake
              ${PROJECT_BINARY_DIR}/cardgames-config-version.cmake DESTINATION ${package_dir})

set(pc_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${pc_dir} OUTPUT_VARIABLE pc_prefix)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
           OUTPUT_VARIABLE pc_libdir)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
           OUTPUT_VARIABLE pc_includedir)
if(WIN32)
  set(pc_static_flags -DCG_STATIC)
  set(pc_static_libraries "-ladvapi32 -lbcrypt -lws2_32")
else()
  set(pc_static_libraries "-ldl -lm -pthread")
endif()
if(CARDGAMES_SQLITE)
  string(PREPEND pc_static_libraries "-lsqlite3 ")
endif()
configure_file(cardgames.pc.in cardgames.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cardgames.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
