/* `correct` and `rename`. */
#include "admin/records.h"
#include "admin/sources.h"
#include "subcommands.h"

static int run_correct(const arguments *given)
{
    const char *id = operand_at(given, 0);
    const char *player = flag_value(given, "player");
    cg_voiding voiding = flag_value(given, "void")      ? CG_VOIDING_VOID
                         : flag_value(given, "restore") ? CG_VOIDING_RESTORE
                                                        : CG_VOIDING_NONE;
    cg_scores *scores = NULL;
    cg_record *record = NULL;
    cg_error *error = NULL;
    cg_status status = id && (player || voiding != CG_VOIDING_NONE)
                           ? sources_open_one(&scores, given, &error)
                           : cg_error_set(&error, CG_INVALID_ARGUMENT,
                                          "give a record's id, and --player, --void or --restore");
    if (status == CG_OK)
        status = cg_scores_correct(scores, id_as_typed(id), player, voiding, &record, &error);
    if (status == CG_OK) {
        puts("The record is now:");
        print_record(record);
    }
    cg_record_free(record);
    cg_scores_free(scores);
    return status == CG_OK ? finish_output() : report_refusal(given, status, error);
}

static int run_rename(const arguments *given)
{
    const char *old_name = operand_at(given, 0);
    const char *new_name = operand_at(given, 1);
    cg_scores *scores = NULL;
    cg_error *error = NULL;
    uint64_t renamed;
    cg_status status =
        new_name ? sources_open_one(&scores, given, &error)
                 : cg_error_set(&error, CG_INVALID_ARGUMENT, "give the old name and the new one");
    if (status == CG_OK)
        status = cg_scores_rename(scores, old_name, new_name, &renamed, &error);
    cg_scores_free(scores);
    if (status == CG_OK && renamed == 0)
        status = set_error(&error, CG_NOT_AVAILABLE, "no record's player is %s", old_name);
    if (status != CG_OK)
        return report_refusal(given, status, error);
    printf("Renamed: %s\n", grouped(renamed).text);
    return finish_output();
}

#define DATABASE_FLAG SCORES_FLAG, .help = "the database or address to change"

static const flag correct_flags[] = {
    {"player", "NAME", NAME_TAKES, .help = "give the game to this player"},
    {"void", .help = "keep the record, but count it in no figure"},
    {"restore", .help = "count a void record again", .excludes = "void"},
    {DATABASE_FLAG},
    {SETTINGS_FLAG},
    {0},
};

const subcommand correct_subcommand = {
    .name = "correct",
    .summary = "change one record's player, or make it void",
    .description = "Give the first 8 or more digits of its id, which 'cardgames scores --list' "
                   "shows. A correction outlasts every later import.",
    .operand = "ID",
    .flags = correct_flags,
    .run = run_correct};

static const flag rename_flags[] = {{DATABASE_FLAG}, {SETTINGS_FLAG}, {0}};

const subcommand rename_subcommand = {
    .name = "rename",
    .summary = "change a player's name in all their records",
    .description = "OLD matches in any letter case. The new name outlasts every later import.",
    .operand = "OLD NEW",
    .flags = rename_flags,
    .run = run_rename};
