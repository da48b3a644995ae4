add_unit_test(platform_files)
target_link_libraries(test_platform_files PRIVATE score_fixtures)

if(WIN32)
  add_unit_test(platform_windows)
  target_link_libraries(test_platform_windows PRIVATE score_fixtures)
  target_link_options(test_platform_windows PRIVATE
    LINKER:--wrap=__imp_WriteFile,--wrap=__imp_FlushFileBuffers)
endif()
