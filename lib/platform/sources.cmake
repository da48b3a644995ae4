target_sources(cardgames_objects PRIVATE
  platform/clock.c
  platform/entropy.c
  platform/file.c
  platform/path.c
  platform/threads.c)
