/* Reads the settings file. The library judges what is in it: see docs/settings.md. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include <cardgames/cardgames.h>
#include <stdio.h>

/* Makes the house of the file at `path` or, if that is NULL, of the user's own if there is one.
 * Free the house whatever the status. */
cg_status settings_load(cg_house **house, const char *path, cg_error **error);

/* The program's only use of inih. A build without inih has a stand-in that refuses the file. */
cg_status settings_parse(cg_house *house, FILE *file, const char *path, cg_error **error);

#endif
