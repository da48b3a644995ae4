/* `replay`: a recorded game, move by move. */
#include "admin/records.h"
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

typedef struct {
    const char *name;
    cg_record *record; /* NULL for a file */
    char *file_text;
    const char *history;
    size_t length;
} recording;

static cg_status read_file(recording *found, bool looks_like_id, cg_error **error)
{
    FILE *file = system_open_to_read(found->name);
    found->history = found->file_text = file ? malloc(LONGEST_HISTORY + 1) : NULL;
    if (found->file_text)
        found->length = fread(found->file_text, 1, LONGEST_HISTORY + 1, file);
    cg_status status = CG_OK;
    if (!found->file_text || ferror(file))
        status = set_error(error, CG_IO_ERROR, "%s: cannot read it: %s%s", found->name,
                           strerror(errno), looks_like_id ? "; an id takes 8 to 32 digits" : "");
    else if (found->length > LONGEST_HISTORY)
        status = set_error(error, CG_BAD_FORMAT, "%s: it is longer than any history", found->name);
    if (file)
        fclose(file);
    return status;
}

static cg_status read_record(recording *found, const char *id, const arguments *given,
                             cg_error **error)
{
    cg_query *query;
    cg_status status = sources_open(&query, given, NULL, error);
    if (status == CG_OK)
        status = cg_query_find(query, id, &found->record, error);
    cg_query_free(query);
    if (status != CG_OK)
        return status;
    found->history = cg_record_get_text(found->record, CG_FIELD_HISTORY);
    if (!found->history)
        return set_error(error, CG_NOT_AVAILABLE,
                         "the record %s has no history; only a database keeps them", id);
    found->length = strlen(found->history);
    return CG_OK;
}

static cg_status find(recording *found, const arguments *given, cg_error **error)
{
    if (!found->name)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "give a record's id or a history file");
    if (flag_value(given, "phrase") && !flag_value(given, "commitment"))
        return cg_error_set(error, CG_INVALID_ARGUMENT, "--phrase goes with --commitment");
    const char *id = id_as_typed(found->name);
    size_t digits = strspn(id, "0123456789abcdefABCDEF");
    if (!id[digits] && digits >= SHORTEST_ID && digits <= ID_LENGTH)
        return read_record(found, id, given, error);
    return read_file(found, !id[digits], error);
}

static cg_status show(cg_game *game, const cg_record *record, const dialogue_style *style)
{
    dialogue talk = {.game = game, .record = record};
    cg_status status = cg_game_listen(game, style->hear, &talk, NULL);
    if (status == CG_OK)
        style->greet(&talk);
    while (status == CG_OK && !ferror(stdout) &&
           (status = cg_game_replay_move(game, &talk.replayed)) == CG_OK)
        style->answer(&talk, &(reply){0});
    return status == CG_NOT_AVAILABLE ? CG_OK : status;
}

/* A record that disagrees with its moves is still shown, since they settle the dispute. */
static int run(const arguments *given)
{
    recording found = {.name = operand_at(given, 0)};
    cg_game *game = NULL;
    cg_error *error = NULL;
    const char *commitment = flag_value(given, "commitment");
    cg_status status = find(&found, given, &error);
    if (status == CG_OK)
        status = load(&game, found.history, found.length, found.name, &error);
    const char *proof = cg_proof_message(cg_game_get_proof(game));
    if (status == CG_OK && commitment)
        status = cg_history_verify(found.history, found.length, commitment,
                                   flag_value(given, "phrase"), &error);
    if (status == CG_OK)
        status = show(game, found.record, flag_value(given, "json") ? &in_json : &in_words);
    if (status == CG_OK && found.record)
        status = cg_history_check_record(found.record, &error);
    if (status == CG_OK && proof[0])
        note("%s%s", proof, commitment ? " The commitment and the phrase are yours." : "");
    cg_game_free(game);
    cg_record_free(found.record);
    free(found.file_text);
    return status == CG_OK ? finish_output() : report_refusal(given, status, error);
}

static const flag flags[] = {
    {SCORES_FLAG, .help = "look for the id in this database; repeat it for several"},
    {"commitment", "HEX", "the 64 hex digits that a fair game showed before play",
     .help = "check that the game was dealt fairly under this commitment"},
    {"phrase", "TEXT", NAME_TAKES, .help = "with --commitment, the phrase that you gave, if any"},
    {SETTINGS_FLAG},
    {"json", .help = "print the protocol's replies, one for each move"},
    {0},
};

const subcommand replay_subcommand = {
    .name = "replay",
    .summary = "show a recorded game, move by move",
    .description = "Give a history file, or the first 8 or more digits of a record's id, which "
                   "'cardgames scores --list' shows. Only a database keeps histories. The status "
                   "is 1 if the record or the proof does not fit the moves.",
    .operand = "ID|FILE",
    .flags = flags,
    .run = run};
