/* `import`: merging, converting and backing up scores. */
#include "admin/sources.h"
#include "format.h"
#include "json.h"
#include "subcommands.h"

static cg_status add_sources(cg_query *sources, const arguments *given, cg_error **error)
{
    const char *word = flag_value(given, "date-order");
    cg_date_order order = same(word, "dmy")   ? CG_DATE_ORDER_DMY
                          : same(word, "mdy") ? CG_DATE_ORDER_MDY
                                              : CG_DATE_ORDER_NONE;
    if (word && order == CG_DATE_ORDER_NONE)
        return refuse_flag(given, "date-order", error);
    if (!operand_at(given, 0))
        return cg_error_set(error, CG_INVALID_ARGUMENT, "name at least one file to import");
    if (!flag_value(given, "scores") || flag_value_at(given, "scores", 1))
        return cg_error_set(error, CG_INVALID_ARGUMENT,
                            "give one --scores, to say where the records go");
    cg_status status = CG_OK;
    for (size_t i = 0; status == CG_OK && operand_at(given, i); i++) {
        cg_scores *source;
        status = cg_scores_open_for_import(&source, operand_at(given, i), order, error);
        if (status == CG_OK)
            status = cg_query_add_scores(sources, source);
        cg_scores_free(source);
    }
    return status;
}

static void print(const cg_import *report, bool as_json)
{
    uint64_t added;
    uint64_t already_there;
    uint64_t without_id;
    cg_import_get_counts(report, &added, &already_there, &without_id);
    sources_note_headings(cg_import_get_summary(report));
    paragraph dropped = {""};
    cg_field field;
    for (size_t i = 0; (field = cg_import_dropped_at(report, i)) != CG_FIELD_NONE; i++)
        append(&dropped, "%s%s", i ? ", " : "", cg_field_name(field));
    if (dropped.text[0])
        note("a text file cannot keep these fields, which were left out: %s", dropped.text);
    if (without_id > 0)
        note("%s %s no id here, and a second import would add %s again", grouped(without_id).text,
             without_id == 1 ? "record has" : "records have", without_id == 1 ? "it" : "them");
    if (as_json)
        json_print(json_pack("{sI sI}", "added", (json_int_t)added, "already_there",
                             (json_int_t)already_there));
    else
        printf("Added:         %s\nAlready there: %s\n", grouped(added).text,
               grouped(already_there).text);
}

static int run(const arguments *given)
{
    cg_query *sources;
    cg_scores *scores = NULL;
    cg_import *report = NULL;
    cg_error *error = NULL;
    cg_status status = cg_query_new(&sources, NULL);
    if (status == CG_OK)
        status = add_sources(sources, given, &error);
    if (status == CG_OK)
        status = cg_scores_open(&scores, flag_value(given, "scores"), &error);
    if (status == CG_OK)
        status = cg_scores_import(scores, sources, &report, &error);
    if (status == CG_OK)
        print(report, flag_value(given, "json") != NULL);
    cg_import_free(report);
    cg_scores_free(scores);
    cg_query_free(sources);
    return status == CG_OK ? finish_output() : report_refusal(given, status, error);
}

static const flag flags[] = {
    {SCORES_FLAG, .help = "add the records to this file or address"},
    {"date-order", "dmy|mdy", "dmy or mdy", .help = "how to read a date such as 03/04/2026"},
    {JSON_FLAG},
    {0},
};

const subcommand import_subcommand = {
    .name = "import",
    .summary = "merge, convert or back up scores, or read a list from elsewhere",
    .description = "A source is a score file, a database, a CSV file, or a list of names and "
                   "scores. If any is bad, nothing is added. A database keeps each id once, so "
                   "importing one again adds only what is new.",
    .operand = "SOURCE...",
    .flags = flags,
    .run = run};
