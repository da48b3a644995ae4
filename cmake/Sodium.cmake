# Makes the target cardgames::sodium if libsodium is there, which has no CMake package of its own.
find_path(CARDGAMES_SODIUM_INCLUDE_DIR sodium.h)
find_library(CARDGAMES_SODIUM_LIBRARY sodium)
if(CARDGAMES_SODIUM_INCLUDE_DIR AND CARDGAMES_SODIUM_LIBRARY AND NOT TARGET cardgames::sodium)
  add_library(cardgames::sodium UNKNOWN IMPORTED)
  set_target_properties(cardgames::sodium PROPERTIES
    IMPORTED_LOCATION ${CARDGAMES_SODIUM_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${CARDGAMES_SODIUM_INCLUDE_DIR})
endif()
