# Compiler settings for the project's own code. None of them reaches a consumer.

if(CARDGAMES_SANITIZE)
  # Without no-recover, a test passes in spite of what UBSan finds.
  add_compile_options(-fsanitize=${CARDGAMES_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=${CARDGAMES_SANITIZE})
endif()
if(CARDGAMES_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(cardgames_strict target)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64
    $<$<PLATFORM_ID:Windows>:_WIN32_WINNT=0x0A00>)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wformat=2
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${CARDGAMES_WERROR}>:-Werror>)
endfunction()
