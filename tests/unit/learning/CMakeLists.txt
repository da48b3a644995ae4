add_unit_test(game_batch)
target_link_options(test_game_batch PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
add_unit_test(samples_and_sums $<TARGET_OBJECTS:unit_tables>)
