/* `import`: merging, converting and backing up scores. */
#include "admin/records.h"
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
    if (flag_value(given, "source") && operand_at(given, 1))
        return cg_error_set(error, CG_INVALID_ARGUMENT,
                            "--source names one file; import each by itself");
    cg_status status = CG_OK;
    for (size_t i = 0; status == CG_OK && operand_at(given, i); i++) {
        cg_scores *source;
        status = cg_scores_open_list(&source, operand_at(given, i), flag_value(given, "columns"),
                                     order, error);
        if (status == CG_OK)
            status = cg_scores_set_source(source, flag_value(given, "source"));
        if (status == CG_OK)
            status = cg_query_add_scores(sources, source);
        cg_scores_free(source);
    }
    return status;
}

static void print(const cg_import *report, bool is_dry, bool as_json)
{
    uint64_t added, already_there, corrected, histories, not_taken;
    cg_import_get_counts(report, &added, &already_there, NULL);
    cg_import_get_merge_counts(report, &corrected, &histories, &not_taken);
    sources_note_headings(cg_import_get_summary(report));
    if (cg_import_dropped_at(report, 0) != CG_FIELD_NONE)
        note("a text file cannot keep the games' histories, which are left out");
    if (not_taken > 0)
        note("a text file cannot take corrections, so it lacks %s", grouped(not_taken).text);
    const cg_records *first = cg_import_get_first_records(report);
    json_t *rows = is_dry && as_json ? json_array() : NULL;
    for (size_t i = 0; is_dry && i < cg_records_get_count(first); i++) {
        if (as_json)
            json_array_append_new(rows, record_json(cg_records_get(first, i)));
        else
            print_record(cg_records_get(first, i));
    }
    if (as_json) {
        json_print(json_pack("{sI sI sI so*}", "added", (json_int_t)added, "already_there",
                             (json_int_t)already_there, "corrected", (json_int_t)corrected, "first",
                             rows));
        return;
    }
    printf("%s %s\nAlready there: %s\n",
           is_dry ? "Would add:    " : "Added:        ", grouped(added).text,
           grouped(already_there).text);
    if (corrected > 0)
        printf("Corrected:     %s\n", grouped(corrected).text);
    if (histories > 0)
        printf("New histories: %s\n", grouped(histories).text);
}

static int run(const arguments *given)
{
    cg_query *sources;
    cg_scores *scores = NULL;
    cg_import *report = NULL;
    cg_error *error = NULL;
    bool is_dry = flag_value(given, "dry-run");
    cg_status status = cg_query_new(&sources, NULL);
    if (status == CG_OK)
        status = add_sources(sources, given, &error);
    if (status == CG_OK)
        status = cg_scores_open(&scores, flag_value(given, "scores"), &error);
    if (status == CG_OK)
        status = is_dry ? cg_scores_preview_import(scores, sources, &report, &error)
                        : cg_scores_import(scores, sources, &report, &error);
    if (status == CG_OK)
        print(report, is_dry, flag_value(given, "json") != NULL);
    cg_import_free(report);
    cg_scores_free(scores);
    cg_query_free(sources);
    return status == CG_OK ? finish_output() : report_refusal(given, status, error);
}

static const flag flags[] = {
    {SCORES_FLAG, .help = "add the records to this file or address"},
    {"columns", "LIST", "titles with commas between them, such as name,score,date",
     .help = "what each column holds, such as name,score,date; - skips one"},
    {"date-order", "dmy|mdy", "dmy or mdy", .help = "how to read a date such as 03/04/2026"},
    {"source", "NAME", "a name for the file",
     .help = "know a file without ids by this name, not its path, so that it may move"},
    {"dry-run", .help = "store nothing, but show the first rows and the counts"},
    {JSON_FLAG},
    {0},
};

const subcommand import_subcommand = {
    .name = "import",
    .summary = "merge or back up scores, or read a list from elsewhere",
    .description = "A source is a score file, a database, a CSV file, or a list of names and "
                   "scores. If any is bad, nothing is added. Importing one again adds only what "
                   "is new, with its later corrections.",
    .operand = "SOURCE...",
    .flags = flags,
    .run = run};
