if(NOT CMAKE_C_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "The fuzz targets need clang: configure with -DCMAKE_C_COMPILER=clang.")
endif()

# add_fuzz_target(NAME RUNS [more sources]) builds fuzz_NAME.c, and has CTest run it on RUNS inputs
# grown from the seeds in corpus/NAME. To search for longer:
#   mkdir found && BUILD/tests/fuzz/fuzz_NAME -max_total_time=600 found tests/fuzz/corpus/NAME
function(add_fuzz_target name runs)
  add_executable(fuzz_${name} fuzz_${name}.c ${ARGN})
  cardgames_strict(fuzz_${name})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/lib)
  target_link_libraries(fuzz_${name} PRIVATE cardgames_static m)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)

  set(corpus ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  file(GLOB seeds CONFIGURE_DEPENDS RELATIVE ${corpus} ${corpus}/*)
  if(NOT seeds)
    message(FATAL_ERROR "fuzz_${name} has no seeds in ${corpus}.")
  endif()
  # Given files and no folder, libFuzzer keeps nothing, so each run starts from the same place.
  list(JOIN seeds , seeds)
  add_test(NAME fuzz_${name} WORKING_DIRECTORY ${corpus}
           COMMAND fuzz_${name} -seed=1 -runs=${runs} -seed_inputs=${seeds}
                   -artifact_prefix=${CMAKE_CURRENT_BINARY_DIR}/${name}-)
endfunction()

# clang-tidy 14 reports false faults in a file that has two compile commands.
set(readers play/request.c settings_file.c format.c messages.c platform/posix/system.c)
list(TRANSFORM readers PREPEND ${PROJECT_SOURCE_DIR}/cli/)
add_library(program_readers STATIC ${readers})
cardgames_strict(program_readers)
set_target_properties(program_readers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(program_readers PUBLIC ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(program_readers PUBLIC cardgames_static inih)

add_fuzz_target(bet_text 50000)
add_fuzz_target(card_name 50000)
add_fuzz_target(cli_line 20000)
target_link_libraries(fuzz_cli_line PRIVATE program_readers)
add_fuzz_target(command_name 50000)
add_fuzz_target(date 30000)
add_fuzz_target(deck_load 15000)
add_fuzz_target(highlow_load 15000)
add_fuzz_target(history 15000)
add_fuzz_target(policy_name 20000)
add_fuzz_target(result_load 10000)
add_fuzz_target(score_list 10000)
add_fuzz_target(score_text 10000)
add_fuzz_target(settings 10000)
target_link_libraries(fuzz_settings PRIVATE program_readers)
# Both lib/ and cli/ have a platform/system.h.
target_include_directories(fuzz_settings BEFORE PRIVATE ${PROJECT_SOURCE_DIR}/cli)
add_fuzz_target(sticktwist_load 15000)
