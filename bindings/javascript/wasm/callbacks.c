/* Hands the library pointers to the scripts' functions, which only C can make. */
#include <cardgames/cardgames.h>

/* Imports, from src/library.js. */
void js_hear(const cg_event *event, void *context);
cg_status js_add(void *context, const cg_record *record, cg_error **error);
cg_status js_visit(void *context, cg_sink *sink, cg_error **error);
cg_status js_has_id(void *context, const char *id, bool *found, cg_error **error);

cg_status js_game_listen(cg_game *game);
cg_status js_scores_new(cg_scores **scores);

cg_status js_game_listen(cg_game *game) { return cg_game_listen(game, js_hear, NULL, NULL); }

cg_status js_scores_new(cg_scores **scores)
{
    cg_scores_backend backend = {.add = js_add, .visit = js_visit, .has_id = js_has_id};
    return cg_scores_new_custom(scores, &backend, sizeof backend, NULL);
}
