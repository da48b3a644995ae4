# Every folder is built whole, so a new game needs no line here. Two choose their own files.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c */*.c)
list(FILTER sources EXCLUDE REGEX "^(platform|scores)/")
add_library(cardgames_objects OBJECT ${sources})
cardgames_strict(cardgames_objects)
set_target_properties(cardgames_objects PROPERTIES
  C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(cardgames_objects PRIVATE . ../include)
# Calls within the library go straight to it, and no machine fuses a multiply with an add, so the
# odds come out the same everywhere.
target_compile_options(cardgames_objects PRIVATE
  $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition> -ffp-contract=off)
target_compile_definitions(cardgames_objects PRIVATE $<$<PLATFORM_ID:Windows>:CG_STATIC>)

set(dependencies)
include(platform/sources.cmake)
include(scores/sources.cmake)
include(scores/databases.cmake)
target_link_libraries(cardgames_objects PRIVATE ${dependencies})

function(add_cardgames_library target kind export_name)
  add_library(${target} ${kind} $<TARGET_OBJECTS:cardgames_objects>)
  add_library(cardgames::${export_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME cardgames EXPORT_NAME ${export_name})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE ${dependencies})
endfunction()

add_cardgames_library(cardgames_static STATIC cardgames_static)
target_compile_definitions(cardgames_static INTERFACE $<$<PLATFORM_ID:Windows>:CG_STATIC>)

if(EMSCRIPTEN OR (DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS))
  add_library(cardgames::cardgames ALIAS cardgames_static)
  return()
endif()

add_cardgames_library(cardgames_shared SHARED cardgames)
# The ABI only grows, so the soname stays.
set_target_properties(cardgames_shared PROPERTIES
  VERSION 1.${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} SOVERSION 1)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(cardgames_shared PRIVATE LINKER:-Bsymbolic-functions)
elseif(WIN32)
  include(../cmake/WindowsDll.cmake)
endif()
