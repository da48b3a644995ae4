/* All that the program knows of each game. The rest it asks the library. */
#ifndef CLI_VIEWS_H
#define CLI_VIEWS_H

#include <cardgames/cardgames.h>

typedef struct {
    const char *name;           /* the library's */
    const char *summary;        /* for the help and the menu */
    cg_record_kind record_kind; /* of the results that it records */
    void (*print_table)(const cg_game *game);
    const struct game_reports *reports; /* for odds and simulate; may be NULL */
} game_view;

/* It ends with NULL. */
extern const game_view *const views[];

/* NULL if there is no such game. */
const game_view *view_named(const char *name);

#endif
