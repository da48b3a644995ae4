/* Prints what each way of opening a file answers. */
#include <cardgames/cardgames.h>

#include <stdio.h>

static void print(cg_status status, cg_error **error)
{
    printf("%s: %s\n", cg_status_name(status), cg_error_get_message(*error));
    cg_error_free(*error);
}

int main(void)
{
    cg_scores *scores;
    cg_error *error;
    print(cg_scores_open(&scores, "kept", &error), &error);
    print(cg_scores_open_text(&scores, "kept", &error), &error);
    print(cg_scores_open_sqlite(&scores, "kept", &error), &error);

    cg_game *game;
    print(cg_game_resume(&game, "kept", &error), &error);
    if (cg_game_new(&game, cg_game_name_at(0)) != CG_OK)
        return 1;
    print(cg_game_keep_in_file(game, "kept", &error), &error);
    cg_game_free(game);
    return 0;
}
