target_sources(cardgames_objects PRIVATE
  scores/custom.c
  scores/memory.c
  scores/open.c
  scores/records.c
  scores/score_file.c
  scores/scores.c
  scores/summary.c
  scores/text.c
  scores/text_fold.c
  scores/text_head.c
  scores/text_line.c
  scores/text_number.c
  scores/text_reader.c
  scores/text_writer.c)
