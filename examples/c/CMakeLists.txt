enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

foreach(source first.c custom_scores.c german.c search.cpp)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  cardgames_strict(example_${name})
  target_link_libraries(example_${name} PRIVATE cardgames::cardgames)
endforeach()

# Runs an example in an empty folder, as RunExample.cmake describes. The test's name ends in SUFFIX,
# and the parts of PATTERN must appear in order.
function(test_example program)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SUFFIX;SEED;INPUT;FILE;FILE_PATTERN" PATTERN)
  set(name ${program}${arg_SUFFIX})
  list(JOIN arg_PATTERN ".*" pattern)
  add_test(NAME example_${name} COMMAND ${CMAKE_COMMAND}
    -DPROGRAM=$<TARGET_FILE:example_${program}> -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/run-${name}
    "-DSEED=${arg_SEED}" "-DINPUT=${arg_INPUT}" "-DPATTERN=${pattern}" "-DFILE=${arg_FILE}"
    "-DFILE_PATTERN=${arg_FILE_PATTERN}" -P ${PROJECT_SOURCE_DIR}/cmake/RunExample.cmake)
endfunction()

test_example(first PATTERN "^7S\nKS\n700\n$" FILE high-scores.txt FILE_PATTERN "^700,[^\n]*\n$")
test_example(custom_scores PATTERN "Unsaved: The board is full" "took 1 unsaved score")

# The answers are menu numbers, bets, and letters for undo, hint and quit.
test_example(german SEED 7 INPUT "1\nz\n1\n2\n15\n2\n100\n4\nz\nt\n3\nq\n"
  PATTERN "Du beginnst mit 500" "nichts zur" "links: Pik Bube" "Vielfaches von 10"
          "Tiefer bringt 200" "rechts: Pik 5" "Du gewinnst 200" "rechts: verdeckt" "Tipp: Tiefer"
          "Du verlierst 100" "gespeichert"
  FILE spielstand.txt FILE_PATTERN "history\nbegin JS\nbet 100\nend\nhigher 5S\nend")
test_example(german SUFFIX _other_game SEED 7 INPUT "2\n1\n3\nz\n3\n5\n2\n6\n"
  PATTERN "Du: Herz Dame, Pik 6" "Pik Ass, Pik K" "Du gewinnst: Der Computer hat" "Siege: du 1, Computer 0"
          "Tisch verlassen")
# What the first of these saved, carried on.
add_test(NAME example_german_resumed WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/run-german
         COMMAND sh -c "echo z | $<TARGET_FILE:example_german>")
set_tests_properties(example_german PROPERTIES FIXTURES_SETUP saved_game)
set_tests_properties(example_german_resumed PROPERTIES FIXTURES_REQUIRED saved_game
                     PASS_REGULAR_EXPRESSION "Guthaben: 400.*Guthaben: 500")

test_example(search SEED 1
  PATTERN "^QH to the player\n2H to the computer\n5H to the player\n8D to the computer\n"
          "Stick: searched 0.237, exact 0.229\nTwist: searched 0.310, exact 0.307\n"
          "200000 games: simulated 0.6954 [+]/- 0.0010, exact 0.6964\n$")
