/* The fields that score text and the full CSV keep. The samples are stored files: never edit them.
 */
#include "samples.h"

#include <cardgames/csv.h>
#include <stdio.h>
#include <string.h>

#define ID "[id=0123456789abcdef0123456789abcdef"

enum { NEW_YEAR = 1767225600, FEBRUARY = 1769904000, HOUR = 3600 };

static cg_records *make_samples(void)
{
    static const sample fields[] = {
        {"Ada", 700, NEW_YEAR, .id = 1, .station = "Bar 2", .rules = "suits=4 max-bet=200",
         .starting_balance = 500, .practice = true},
        {"Lee, \"Zoë\" #1", .time = NEW_YEAR + HOUR, .winner = CG_SIDE_PLAYER, .id = 0x1234e567},
        {"123", 1500, NEW_YEAR + 2 * HOUR, .id = 3, .station = "Café, \"[+]\""},
        {NULL, 500, NEW_YEAR + 3 * HOUR, .id = 4, .starting_balance = 500, .final_balance = 190},
    };
    cg_record *made[COUNT(fields)];
    for (int i = 0; i < COUNT(fields); i++)
        made[i] = make_record(fields[i]);
    assert_ok(cg_record_set_number(made[0], CG_FIELD_WAGERED, 1900, NULL));
    assert_ok(cg_record_set_number(made[1], CG_FIELD_PLAYER_CORRECTED, FEBRUARY + 7, NULL));
    assert_ok(cg_record_set_number(made[2], CG_FIELD_VOID_CORRECTED, FEBRUARY + 9, NULL));
    assert_ok(cg_record_set_number(made[2], CG_FIELD_VOID, 1, NULL));
    cg_records *records;
    assert_ok(cg_records_new(&records));
    for (int i = 0; i < COUNT(fields); i++) {
        assert_ok(cg_records_add(records, made[i]));
        cg_record_free(made[i]);
    }
    return records;
}

static void assert_holds_samples(cg_scores *scores)
{
    cg_records *expected = make_samples();
    cg_records *found = records_of(scores);
    ck_assert_uint_eq(cg_records_get_count(found), cg_records_get_count(expected));
    for (size_t i = 0; i < cg_records_get_count(found); i++) {
        const cg_record *a = cg_records_get(found, i);
        const cg_record *b = cg_records_get(expected, i);
        ck_assert(same_record(a, b, CG_FIELD_NONE));
        for (cg_field field = CG_FIELD_WAGERED; field <= CG_FIELD_VOID_CORRECTED; field++)
            ck_assert_int_eq(cg_record_get_number(a, field), cg_record_get_number(b, field));
    }
    cg_records_free(found);
    cg_records_free(expected);
    cg_scores_free(scores);
}

static cg_scores *open_list(const char *path)
{
    cg_scores *list;
    assert_ok(cg_scores_open_for_import(&list, path, CG_DATE_ORDER_NONE, NULL));
    return list;
}

TEST(score_text_is_written_and_read_as_in_its_sample)
{
    cg_scores *scores = open_kind(TEXT);
    cg_records *records = make_samples();
    assert_ok(cg_scores_add_all(scores, records, NULL));
    ck_assert_str_eq(read_file(SCORES).at, read_file(SAMPLES "/lists/own-details.txt").at);
    cg_records_free(records);
    assert_holds_samples(scores);
    assert_holds_samples(open_list(SCORES));
}

TEST(the_full_csv_is_written_and_read_as_in_its_sample)
{
    cg_records *records = make_samples();
    write_file("full.csv", text_bytes(cg_csv_header(true)));
    for (size_t i = 0; i < cg_records_get_count(records); i++) {
        char row[1024];
        assert_ok(cg_record_write_csv(cg_records_get(records, i), true, row, sizeof row, NULL));
        append_to_file("full.csv", text_bytes(row));
    }
    ck_assert_str_eq(read_file("full.csv").at,
                     read_file(SAMPLES "/lists/own-full-corrections.csv").at);
    cg_records_free(records);
    assert_holds_samples(open_list("full.csv"));
}

TEST(any_text_can_be_written_as_a_cell_that_is_no_formula)
{
    static const char *const cells[][2] = {
        {"Ada", "Ada"}, {"=1,\"", "\"'=1,\"\"\""}, {"", ""}, {NULL, ""}};
    char cell[16];
    for (int i = 0; i < COUNT(cells); i++) {
        assert_ok(cg_csv_write_cell(cells[i][0], cell, sizeof cell, NULL));
        ck_assert_str_eq(cell, cells[i][1]);
    }
    assert_status(cg_csv_write_cell("Ada", cell, 3, NULL), CG_BUFFER_TOO_SMALL);
    assert_status(cg_csv_write_cell("Ada", NULL, 3, NULL), CG_INVALID_ARGUMENT);
}

TEST_EACH(names_and_the_full_csv_of_release_1_1_open_whole, 3)
{
    static const char *const files[] = {SAMPLES "/lists/own-named.txt",
                                        SAMPLES "/lists/own-full.csv",
                                        SAMPLES "/lists/own-full-libreoffice.csv"};
    static const char *const all = "Ada=700,Lee, \"Zoë\" #1=player,=1+1=1500,true=20,500";
    cg_scores *scores = _i ? open_list(files[_i]) : open_text(read_file(files[_i]));
    assert_holds(scores, all);
    cg_records *records = records_of(scores);
    cg_record *first = make_record((sample){"Ada", 700, NEW_YEAR, .id = 0xabcdef01,
                                            .station = "Bar 2", .rules = "suits=4 max-bet=200",
                                            .starting_balance = 500, .practice = true});
    ck_assert(same_record(cg_records_get(records, 0), first, CG_FIELD_NONE) == (_i > 0));
    if (_i == 0) {
        assert_ok(cg_scores_add(scores, first, NULL));
        ck_assert_str_eq(listing(scores) + strlen(all), ",Ada=700");
    }
    cg_record_free(first);
    cg_records_free(records);
    cg_scores_free(scores);
}

/* Every cell is quoted, with a heading above and empty cells on both sides. */
TEST_EACH(the_details_survive_a_spreadsheet, 4)
{
    char separator = ",;\t|"[_i];
    char text[2048];
    char *out = text + sprintf(text, "sep=%c\nScore%cName\n%c\"", separator, separator, separator);
    bool in_quotes = false;
    for (const char *at = read_file(SAMPLES "/lists/own-details.txt").at; *at; at++) {
        bool is_edge = *at == '"' && (at[-1] == ',' || at[1] == ',') && at[-1] != '"';
        in_quotes ^= is_edge;
        if (*at == ',' && !in_quotes)
            out += sprintf(out, "\"%c\"", separator);
        else if (*at == '\n')
            out += sprintf(out, "\"%c\r\n%c%s", separator, separator, at[1] ? "\"" : "");
        else if (!is_edge)
            out += sprintf(out, "%c", *at);
    }
    assert_holds_samples(open_text(text_bytes(text)));
    assert_holds_samples(open_list(SCORES));
}

TEST(the_cells_before_the_details_are_a_score_and_a_name)
{
    static const char *const lines[][2] = {
        {"700,123," ID "]", "123=700"},
        {"\"$1,500\",Ada," ID "] # best", "Ada=1500"},
        {"1.500,00;;" ID "]", "1500"},
        {"700,Zoë," ID "]\nwinner: computer,," ID "]\n700,Zoë\n5", "Zoë=700,computer,Zoë=700,5"},
        {"# 700,Ada," ID "]\n700,'[id=5]", "[id=5]=700"},
        {"1,500,Ada," ID "]\n", "error at line 1"},
        {"700," ID "]\n", "error at line 1"},
        {"-7,," ID "]\n", "error at line 1"},
        {"700,Gr\374n," ID "]\n", "error at line 1"},
    };
    for (int i = 0; i < COUNT(lines); i++) {
        cg_scores *scores = open_text(text_bytes(lines[i][0]));
        assert_holds(scores, lines[i][1]);
        cg_scores_free(scores);
    }
}

TEST(details_that_were_changed_are_an_error)
{
    static const char *const cells[] = {
        "[id=0123456789abcdef0123456789abcdeg]",
        "[]",
        ID " time=2026-02-30T00:00:00Z]",
        ID " time=2026-01-31T24:00:00Z]",
        ID " time=2x26-01-31T00:00:00Z]",
        ID " start=500]",
        ID " start=0 final=0]",
        ID " start=500 final=9000000000000001]",
        ID " wagered=10]",
        ID " station=]",
        ID " station=+a]",
        ID " station=a%0ab]",
        ID " station=a%00]",
        ID " station=a%ff]",
        ID " station=a%z]",
        ID " station=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]",
        ID " colour=red]",
        ID "]x",
    };
    for (int i = 0; i < COUNT(cells); i++) {
        char text[256];
        snprintf(text, sizeof text, "700,Ada,%s\n", cells[i]);
        cg_scores *scores = open_text(text_bytes(text));
        cg_summary *summary;
        cg_error *error;
        assert_status(cg_scores_summarize(scores, &summary, &error), CG_BAD_FORMAT);
        assert_says(error, "cut off or changed");
        cg_scores_free(scores);
    }
}

TEST(a_line_cut_anywhere_in_its_details_is_an_error_also_after_another_add)
{
    enter_scratch_folder_in_memory();
    const char *line = read_file(SAMPLES "/lists/own-details.txt").at;
    for (size_t size = strcspn(line, "[") + 1; size <= strcspn(line, "]"); size++) {
        cg_scores *scores = open_text((bytes){line, size});
        assert_holds(scores, "error at line 1");
        assert_ok(cg_scores_add_high_score(scores, 500, NULL));
        assert_holds(scores, "error at line 1");
        cg_scores_free(scores);
    }
}

TEST_EACH(the_longest_record_comes_back_whole, 2)
{
    char name[65] = {0};
    char rules[256] = {0};
    memset(name, '"', sizeof name - 1);
    memset(rules, '"', sizeof rules - 1);
    const int64_t last = 253402300799;
    cg_record *record = make_record((sample){name, CG_BANK_LIMIT, last, .id = 1, .station = name,
                                             .rules = rules, .starting_balance = CG_BANK_LIMIT,
                                             .final_balance = CG_BANK_LIMIT, .practice = true});
    assert_ok(cg_record_set_number(record, CG_FIELD_WAGERED, CG_BANK_LIMIT, NULL));
    for (cg_field field = CG_FIELD_VOID; field <= CG_FIELD_VOID_CORRECTED; field++)
        assert_ok(cg_record_set_number(record, field, last, NULL));
    char row[1024];
    assert_ok(cg_record_write_csv(record, true, row, sizeof row, NULL));

    cg_scores *scores = open_text(_i ? BYTES("\377\376") : BYTES(""));
    add_run(scores, 0, _i ? 22 : 45); /* so that it starts a new page */
    assert_ok(cg_scores_add(scores, record, NULL));
    cg_records *found = records_of(scores);
    ck_assert(same_record(cg_records_get(found, _i ? 22 : 45), record, CG_FIELD_NONE));
    cg_records_free(found);
    cg_record_free(record);
    cg_scores_free(scores);
}

TEST_EACH(each_id_is_kept_once_whatever_else_the_file_holds, 3)
{
    static const bytes starts[] = {LITERAL("500\n"), LITERAL("500\noops\n"),
                                   LITERAL("\377\3765\0\n\0")};
    cg_scores *scores = open_text(starts[_i]);
    add_sample(scores, (sample){"Ada", 700, .id = 7});
    add_run(scores, 0, 1000);
    bytes before = read_file(SCORES);
    add_sample(scores, (sample){"Bo", 900, .id = 7});
    ck_assert(file_holds(SCORES, before));
    add_sample(scores, (sample){"Bo", 900, .id = 8});
    ck_assert_uint_gt(read_file(SCORES).size, before.size);
    cg_scores_free(scores);
}

TEST(a_backup_of_old_lines_can_be_restored_into_their_own_file)
{
    cg_scores *scores = open_text(BYTES("500\n700,Ada\n500\n"));
    cg_scores *backup;
    assert_ok(cg_scores_open_text(&backup, "backup", NULL));
    assert_ok(import_from(scores, backup, NULL, NULL));
    assert_ok(cg_scores_add_high_score(backup, 20, NULL));
    assert_ok(import_from(backup, scores, NULL, NULL));
    assert_holds(scores, "500,Ada=700,500,20");
    cg_scores_free(backup);
    cg_scores_free(scores);
}
