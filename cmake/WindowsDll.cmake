# The DLL shares its objects with the static library, where dllexport would make each program that
# links it export our names. So the DLL takes its exports from a list, made from the headers.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/cardgames/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nCG_API [^(]+" declarations "${text}")
  list(TRANSFORM declarations REPLACE ".*[ *\n]" "")
  list(APPEND exports ${declarations})
endforeach()
list(JOIN exports "\n" exports)
set(export_list ${CMAKE_CURRENT_BINARY_DIR}/cardgames.def)
file(CONFIGURE OUTPUT ${export_list} CONTENT "LIBRARY libcardgames.dll\nEXPORTS\n${exports}\n")

target_sources(cardgames_shared PRIVATE ${export_list})
# This takes in the compiler's own support code, which would otherwise be more DLLs.
target_link_options(cardgames_shared PRIVATE -static)
if(CARDGAMES_INSTALL)
  install(FILES ${export_list} TYPE LIB)
endif()
