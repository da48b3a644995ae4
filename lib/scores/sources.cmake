# The databases choose their own files.
file(GLOB_RECURSE score_sources CONFIGURE_DEPENDS scores/*.c)
list(FILTER score_sources EXCLUDE REGEX "/scores/(sqlite|postgresql)/[a-z_]+\\.c$")
target_sources(cardgames_objects PRIVATE ${score_sources})
