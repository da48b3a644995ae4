# The JavaScript package, laid out in package/ in the build folder. Run build.sh.
cmake_minimum_required(VERSION 3.21)
project(cardgames_javascript LANGUAGES C)

if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "The package needs Emscripten: run bindings/javascript/build.sh.")
endif()

set(CMAKE_C_STANDARD 11)
# Emscripten's -Os forbids inlining, which makes hints five times as slow and the module larger.
set(CMAKE_C_FLAGS_RELEASE "-O2 -fno-unroll-loops -DNDEBUG")
set(CARDGAMES_SQLITE OFF CACHE BOOL "Emscripten has no SQLite")
add_subdirectory(../.. cardgames)
# In a bare module, some releases of Emscripten give a getentropy() that aborts.
target_compile_definitions(cardgames_objects PRIVATE getentropy=js_entropy)
# The package has no simulator or batches, so its users need not download them.
target_compile_definitions(cardgames_objects PRIVATE CGI_PLAY_ONLY)
set_target_properties(cardgames_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)

set(package ${PROJECT_BINARY_DIR}/package)
get_directory_property(cardgames_VERSION DIRECTORY ../.. DEFINITION PROJECT_VERSION)
configure_file(package.json ${package}/package.json @ONLY)
configure_file(../../docs/javascript.md ${package}/README.md COPYONLY)

# The module exports exactly the functions that the scripts call.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/*.js src/index.d.ts)
set(exports _malloc _free)
foreach(script IN LISTS scripts)
  configure_file(src/${script} ${package}/${script} COPYONLY)
  file(READ src/${script} text)
  string(REGEX MATCHALL "c\\.(cg|js)_[a-z_]+" names "${text}")
  list(TRANSFORM names REPLACE "^c\\." _)
  list(APPEND exports ${names})
endforeach()
list(REMOVE_DUPLICATES exports)
list(JOIN exports , exports)

# A bare module, whose imports are all in src/library.js. Emscripten's own scripts are left out,
# since what they offer changes from one of its releases to the next.
add_executable(module wasm/callbacks.c wasm/heap.c)
cardgames_strict(module)
set_target_properties(module PROPERTIES SUFFIX .wasm)
target_compile_options(module PRIVATE -fno-builtin) # or calloc() becomes a call to itself
target_link_libraries(module PRIVATE cardgames::cardgames)
# Linking at -O1 needs no Binaryen, of which conda-forge's Emscripten has too old a release.
target_link_options(module PRIVATE
  -O1 --no-entry -sSTANDALONE_WASM -sWASM_BIGINT -sMALLOC=none -sALLOW_MEMORY_GROWTH
  -sTOTAL_STACK=1MB -sINITIAL_MEMORY=2MB -sMAXIMUM_MEMORY=1GB -sERROR_ON_UNDEFINED_SYMBOLS=0
  -sEXPORTED_FUNCTIONS=${exports} LINKER:--strip-all,--compress-relocations)
