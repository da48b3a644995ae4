/* The inside of a cg_house. */
#ifndef CGI_HOUSE_H
#define CGI_HOUSE_H

#include "core/error.h"
#include "platform/folders.h"

#include <cardgames/cardgames.h>
#include <string.h>

typedef struct {
    const char *section; /* this and the key are static, in their usual spelling */
    const char *key;
    char *value;
    uint64_t line;
} cgi_setting;

struct cg_house {
    cgi_path_text settings_path; /* this and the next three are "" for none */
    cgi_path_text scores_setting;
    cgi_path_text scores_named; /* by cg_house_set_scores_path() */
    char station[65];
    bool no_hints;
    bool no_admin;
    cgi_setting *settings;
    size_t setting_count;
    size_t setting_room;
    cg_error **notes; /* a cg_error makes its text safe to print */
    size_t note_count;
    size_t note_room;
};

/* Whether two texts are equal, or both NULL. */
static inline bool cgi_same_text(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

/* Gives a new game the rules that the settings have for it. */
cg_status cgi_house_apply_rules(const cg_house *house, cg_game *game, cg_error **error);

/* Opens the repository that a save names, with the password if one of the house's addresses is that
 * server's. With NULL, it opens the house's own for this game. */
cg_status cgi_house_open_destination(const cg_house *house, cg_scores **scores,
                                     const char *destination, const cg_game *game,
                                     cg_error **error);

/* Whether this is the repository that a save names. */
bool cgi_is_destination(const cg_scores *scores, const char *destination);

/* Finds a file in one of the user's folders, and makes the folder if asked. */
cg_status cgi_house_path(cgi_path_text *path, cgi_folder folder, const char *name, bool make,
                         cg_error **error);

/* Ends the interrupted games of the station at which `starting` is about to be played, and delivers
 * waiting scores. `scores` is that game's repository or NULL, and `refusal` says why it is out of
 * reach, if it is. Trouble is only noted. */
void cgi_settle_at_start(cg_house *house, const cg_game *starting, cg_scores *scores,
                         const cg_error *refusal);

/* Delivers the scores that wait for this repository, without a word. */
void cgi_deliver_waiting(cg_scores *scores);

CGI_PRINTF(2) void cgi_house_note(cg_house *house, const char *format, ...);
void cgi_house_forget_notes(cg_house *house);

#endif
