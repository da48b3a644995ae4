find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(SWIG 4.5 REQUIRED)

set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/native.c)
file(GLOB inputs CONFIGURE_DEPENDS swig/*.i ${PROJECT_SOURCE_DIR}/include/cardgames/*.h)
# SWIG follows our headers' includes, and passes over the system's (warning 201).
add_custom_command(
  OUTPUT ${wrapper}
  COMMAND ${SWIG_EXECUTABLE} -python -builtin -O -Werror -includeall -ignoremissing -w201
          -I${PROJECT_SOURCE_DIR}/include -o ${wrapper} ${CMAKE_CURRENT_SOURCE_DIR}/swig/native.i
  DEPENDS ${inputs}
  VERBATIM)

Python_add_library(cardgames_python MODULE WITH_SOABI ${wrapper})
set_target_properties(cardgames_python PROPERTIES OUTPUT_NAME _native C_VISIBILITY_PRESET hidden)
target_link_libraries(cardgames_python PRIVATE cardgames_static)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The module's copy of the library must not be mixed up with another in the same process.
  target_link_options(cardgames_python PRIVATE LINKER:--exclude-libs,ALL)
endif()
install(TARGETS cardgames_python LIBRARY DESTINATION cardgames)
