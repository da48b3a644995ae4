/* The inside of a cg_game: what every game has besides its rules and its table. */
#ifndef CGI_HANDLE_H
#define CGI_HANDLE_H

#include "core/listeners.h"
#include "core/side.h"
#include "core/source.h"
#include "game/moves.h"
#include "game/type.h"
#include "scores/record/list.h"

#include <string.h>

enum {
    CGI_NAME_ROOM = CGI_LONGEST_NAME + 1,
    CGI_RULES_ROOM = CGI_LONGEST_RULES + 1,
    CGI_PROMPT_ROOM = 128
};

typedef struct cgi_save_file cgi_save_file;

/* What a game's record says besides its result. */
typedef struct {
    char player[CGI_NAME_ROOM];
    char station[CGI_NAME_ROOM];
    char id[CGI_ID_DIGITS + 1]; /* "" until a running game is recorded or saved */
    cgi_bookmark bookmark;      /* no score stored before here has the id; zeros if unknown */
    bool always_practice;
    bool was_practice; /* this game was undone, or was practice earlier on */
} cgi_credits;

struct cg_game {
    cgi_emitter emitter;
    cg_phase phase;
    bool keeps_books; /* false until it has a repository, history, file, id or practice mark */
    bool leaving;     /* so a listener that frees it must wait for the last of several steps */
    cgi_source source;
    uint64_t wins[CGI_SIDE_SLOTS];
    const cgi_game_type *type;
    cg_verdict verdict; /* on the last bet that was refused */
    cgi_ending ending;  /* of the last game that ended */
    cg_scores *scores;  /* a counted reference, or NULL */
    char *scores_path;  /* owned: where a kept file said that they go, until `scores` is set */
    cg_records unsaved;
    bool holds_scores;
    cgi_credits credits;
    cgi_history history;
    cgi_save_file *file;
    cgi_proof proof;      /* a fair table's, or that of the history which it replays */
    cg_proof proof_found; /* in that history */
    bool has_reported_wins;
    uint64_t reported_wins[CGI_SIDE_SLOTS];
    char prompt[CGI_PROMPT_ROOM]; /* lent out when the prompt has numbers */
};

cg_status cgi_game_new(cg_game **game, const cgi_game_type *type);

/* A constructor that fails leaves NULL. Returns `status`. */
cg_status cgi_game_keep_if_ok(cg_game **game, cg_status status);

/* `wanted` is the one game to accept, or NULL for any. */
cg_status cgi_game_load(cg_game **game, const cgi_game_type *wanted, const char *text,
                        size_t length, cg_error **error);

/* Like cg_game_save(), for a kept file: it says where the scores go, and moves may follow it. */
cg_status cgi_game_save_to_keep(const cg_game *game, char *buffer, size_t size, size_t *needed);

/* What `write` writes, for the caller to free; NULL if it fails or memory is short. */
char *cgi_game_text(const cg_game *game,
                    cg_status (*write)(const cg_game *, char *, size_t, size_t *));

/* For a game's `read_table`. */
cg_phase cgi_read_phase(cgi_reader *reader);
cg_side cgi_read_side(cgi_reader *reader);

static inline cgi_rules cgi_game_rules(const cg_game *game)
{
    cgi_rules rules = {0};
    memcpy(&rules, (const char *)game + game->type->rules_offset, game->type->rules_size);
    return rules;
}

static inline cgi_table cgi_game_table(const cg_game *game)
{
    cgi_table table = {0};
    memcpy(&table, (const char *)game + game->type->table_offset, game->type->table_size);
    return table;
}

static inline void cgi_game_put_rules(cg_game *game, const cgi_rules *rules)
{
    memcpy((char *)game + game->type->rules_offset, rules, game->type->rules_size);
    if (game->phase == game->type->first_phase)
        game->type->clear_table(game);
}

static inline void cgi_game_put_table(cg_game *game, const cgi_table *table)
{
    memcpy((char *)game + game->type->table_offset, table, game->type->table_size);
}

#endif
