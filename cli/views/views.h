/* All that the program knows of each game. The rest it asks the library. */
#ifndef CLI_VIEWS_H
#define CLI_VIEWS_H

#include <cardgames/cardgames.h>

typedef struct {
    const char *name;           /* the library's */
    const char *summary;        /* for the help and the menu */
    const char *scores_file;    /* in the data folder, when nobody says where the scores go */
    cg_record_kind record_kind; /* of the results that it records */
    void (*print_table)(const cg_game *game);
    struct json_t *(*table_json)(const cg_game *game); /* its part of the protocol's state */
    const struct game_reports *reports;                /* for odds and simulate; may be NULL */
} game_view;

/* It ends with NULL. */
extern const game_view *const views[];

/* NULL if there is no such game. */
const game_view *view_named(const char *name);

/* Opens the game's own repository. Only `make_folder` creates anything. */
cg_status view_open_scores(const game_view *view, cg_scores **scores, bool make_folder,
                           cg_error **error);

#endif
