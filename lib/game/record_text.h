/* Records, and their fields, as lines of a save. */
#ifndef CGI_RECORD_TEXT_H
#define CGI_RECORD_TEXT_H

#include "game/handle.h"

void cgi_write_unsaved(const cg_record *record, cgi_writer *writer);

/* Call after the word "unsaved". It adds the record to the game's unsaved ones. */
void cgi_read_unsaved(cg_game *game, cgi_reader *reader);

/* The rest of the line, which must suit the field. */
void cgi_read_field_text(cgi_reader *reader, cg_field field, char *text, size_t size);

#endif
