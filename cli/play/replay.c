/* `replay`: a recorded game, move by move. */
#include "admin/sources.h"
#include "platform/system.h"
#include "play/dialogue.h"
#include "subcommands.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HISTORY = 4 << 20, SHORTEST_ID = 8, ID_LENGTH = 32 };

/* Gives a failure the name of what was being read, as PATH:LINE: where there is a line. */
static cg_status load(cg_game **game, const char *text, size_t length, const char *name,
                      cg_error **error)
{
    cg_error *why;
    cg_status status = cg_game_new_replay(game, text, length, &why);
    const char *words = cg_error_get_message(why), *after_line = strstr(words, ": ");
    uint64_t line = cg_error_get_line(why);
    if (line > 0 && after_line)
        set_error(error, status, "%s:%" PRIu64 ": %s%s", name, line,
                  line == 1 ? "this is not a history: " : "", after_line + 2);
    else if (status != CG_OK)
        set_error(error, status, "%s: %s", name, words);
    cg_error_free(why);
    return status;
}

static cg_status load_file(cg_game **game, FILE *file, const char *path, cg_error **error)
{
    char *text = malloc(LONGEST_HISTORY + 1);
    size_t length = text ? fread(text, 1, LONGEST_HISTORY + 1, file) : 0;
    cg_status status;
    if (!text || ferror(file))
        status = set_error(error, CG_IO_ERROR, "%s: cannot read it: %s", path, strerror(errno));
    else if (length > LONGEST_HISTORY)
        status = set_error(error, CG_BAD_FORMAT, "%s: it is longer than any history", path);
    else
        status = load(game, text, length, path, error);
    free(text);
    return status;
}

typedef struct {
    cg_records *found; /* the first, and any with another id */
    cg_status status;
} search;

static bool keep_record(const cg_record *record, void *context)
{
    search *so_far = context;
    const char *first = cg_record_get_text(cg_records_get(so_far->found, 0), CG_FIELD_ID);
    if (!same(first, cg_record_get_text(record, CG_FIELD_ID)))
        so_far->status = cg_records_add(so_far->found, record);
    return so_far->status == CG_OK && cg_records_get_count(so_far->found) < 2;
}

static cg_status search_in(search *so_far, const char *id, const arguments *given,
                           const game_view *game, cg_error **error)
{
    cg_query *query;
    cg_status status = sources_open(&query, given, game, error);
    if (status == CG_OK)
        status = cg_query_match(query, CG_FIELD_ID, id, error);
    if (status == CG_OK)
        status = cg_query_visit(query, keep_record, so_far, error);
    cg_query_free(query);
    if (status != CG_UNSUPPORTED || !game)
        return status == CG_OK ? so_far->status : status;
    /* A game's own file may be text, with no ids, and the user did not ask for it. */
    cg_error_free(*error);
    *error = NULL;
    return CG_OK;
}

static cg_status load_record(cg_game **game, const cg_records *found, const char *id,
                             cg_error **error)
{
    const char *history = cg_record_get_text(cg_records_get(found, 0), CG_FIELD_HISTORY);
    if (cg_records_get_count(found) == 0)
        return set_error(error, CG_NOT_AVAILABLE, "no record's id starts with %s", id);
    if (cg_records_get_count(found) > 1)
        return set_error(error, CG_NOT_AVAILABLE, "several ids start with %s; give more digits",
                         id);
    if (!history)
        return set_error(error, CG_NOT_AVAILABLE, "the record %s has no history", id);
    return load(game, history, strlen(history), id, error);
}

static cg_status load_id(cg_game **game, const char *id, const arguments *given, cg_error **error)
{
    search so_far = {NULL, CG_OK};
    cg_status status = cg_records_new(&so_far.found);
    if (status == CG_OK && scores_named(given))
        status = search_in(&so_far, id, given, NULL, error);
    for (size_t i = 0; status == CG_OK && !scores_named(given) && views[i]; i++)
        status = search_in(&so_far, id, given, views[i], error);
    if (status == CG_OK)
        status = load_record(game, so_far.found, id, error);
    cg_records_free(so_far.found);
    return status;
}

static cg_status load_operand(cg_game **game, const arguments *given, cg_error **error)
{
    const char *name = operand_at(given, 0);
    if (!name)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "give a record's id or a history file");
    const char *id = name + (name[0] == '\''); /* as the CSV has it, for spreadsheets */
    size_t digits = strspn(id, "0123456789abcdefABCDEF");
    if (!id[digits] && digits >= SHORTEST_ID && digits <= ID_LENGTH)
        return load_id(game, id, given, error);
    FILE *file = system_open_to_read(name);
    if (!file)
        return set_error(error, CG_IO_ERROR, "%s: cannot read it: %s%s", name, strerror(errno),
                         id[digits] ? "" : "; an id takes 8 to 32 digits");
    cg_status status = load_file(game, file, name, error);
    fclose(file);
    return status;
}

static int run(const arguments *given)
{
    cg_game *game = NULL;
    cg_error *error = NULL;
    cg_status status = load_operand(&game, given, &error);
    if (status != CG_OK)
        return report_refusal(given, status, error);
    const dialogue_style *style = flag_value(given, "json") ? &in_json : &in_words;
    dialogue talk = {.game = game, .replaying = true};
    status = cg_game_listen(game, style->hear, &talk, NULL);
    if (status == CG_OK)
        style->greet(&talk);
    while (status == CG_OK && !ferror(stdout) &&
           (status = cg_game_replay_move(game, &talk.replayed)) == CG_OK)
        style->answer(&talk, &(reply){0});
    cg_game_free(game);
    return status == CG_OK || status == CG_NOT_AVAILABLE ? finish_output()
                                                         : report_failure(status, NULL);
}

static const flag flags[] = {
    {SCORES_FLAG, .help = "look for the id in this database; repeat it for several"},
    {SETTINGS_FLAG},
    {"json", .help = "print the protocol's replies, one for each move"},
    {0},
};

const subcommand replay_subcommand = {
    .name = "replay",
    .summary = "show a recorded game, move by move",
    .description = "Give a history file, or the first 8 or more digits of a record's id, which "
                   "'cardgames scores --csv --full' lists. Only a database keeps histories.",
    .operand = "ID|FILE",
    .flags = flags,
    .run = run};
