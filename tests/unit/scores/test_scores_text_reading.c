/* Each row of the text format in docs/text-files.md. */
#include "samples.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define NBSP "\xC2\xA0"
#define NARROW_NBSP "\xE2\x80\xAF"
#define BOM "\xEF\xBB\xBF"

typedef struct {
    const char *text;
    const char *expected;
} example;

static void assert_reads(bytes content, const char *expected)
{
    cg_scores *scores = open_text(content);
    const char *found = listing(scores);
    ck_assert_msg(strcmp(found, expected) == 0, "\"%.80s\" gave \"%s\", not \"%s\"", content.at,
                  found, expected);
    cg_scores_free(scores);
}

static void assert_each_reads(const example *examples, int count)
{
    for (int i = 0; i < count; i++)
        assert_reads(text_bytes(examples[i].text), examples[i].expected);
}

static cg_error *failure_of(bytes content)
{
    cg_scores *scores = open_text(content);
    cg_summary *summary;
    cg_error *error;
    cg_status status = cg_scores_summarize(scores, &summary, &error);
    ck_assert_msg(status == CG_BAD_FORMAT, "\"%.80s\" was read", content.at);
    ck_assert_ptr_null(summary);
    cg_scores_free(scores);
    return error;
}

static void assert_points_to_import(const char *text)
{
    cg_error *error = failure_of(text_bytes(text));
    ck_assert_int_eq(cg_error_get_remedy(error), CG_REMEDY_IMPORT);
    cg_error_free(error);
}

/* The samples' table leaves out wins, and the records above a bad line. */
static const char *high_scores_or_error(cg_scores *scores)
{
    static char list[64];
    const char *found = listing(scores);
    if (strstr(found, "error"))
        return strstr(found, "error");
    size_t length = 0;
    for (; *found && length + 1 < sizeof list; found++) {
        if (isdigit((unsigned char)*found) || (found[0] == ',' && isdigit((unsigned char)found[1])))
            list[length++] = *found;
    }
    list[length] = '\0';
    return list;
}

static void assert_high_scores(bytes content, const char *expected)
{
    cg_scores *scores = open_text(content);
    ck_assert_str_eq(high_scores_or_error(scores), expected);
    cg_scores_free(scores);
}

TEST(every_sample_file_gives_its_expected_result)
{
    ck_assert_int_eq(check_samples(SAMPLES "/score-files", assert_high_scores), 12);
}

TEST(every_encoding_and_line_end_is_read)
{
    static const bytes files[] = {
        LITERAL("50\n7\n"),
        LITERAL("50\r\n7\r\n"),
        LITERAL("50\r7\r"),
        LITERAL("50\n7"),
        LITERAL("\r\r\n50\r\n\n\r7"),
        LITERAL(BOM "50\n7\n"),
        LITERAL(BOM "50\n" BOM "7\n"),
        LITERAL("\377\3765\0000\0\r\0\n\0007\0"),
        LITERAL("\376\377\0005\0000\0\r\0007\0\r"),
    };
    for (int i = 0; i < COUNT(files); i++)
        assert_reads(files[i], "50,7");
    assert_reads(BYTES(BOM), "");
    assert_reads(BYTES("\377\376"), "");
}

TEST(utf16_is_decoded_before_it_is_judged)
{
    assert_reads(BYTES("\377\3761\0\x2F\x20"
                       "5\0000\0000\0"),
                 "1500");
    assert_reads(BYTES("\377\3765\0#\0\x0A\x01"
                       "7\0"),
                 "5"); /* U+010A holds the byte of a line feed */
    assert_says(failure_of(BYTES("\377\3765\0\x3C\xD8\xA1\xDC")), "\"5\xF0\x9F\x82\xA1\"");
}

/* The file is decoded in pieces, and some piece must end inside a pair of units. */
TEST_EACH(a_long_utf16_file_keeps_every_character_whole, 2)
{
    cg_scores *scores = open_text(_i ? BYTES("\376\377") : BYTES("\377\376"));
    static const char name[] = "A🂡🂡🂡🂡🂡🂡🂡🂡🂡🂡🂡🂡🂡🂡🂡";
    cg_records *records = make_run(0, 0);
    cg_record *record = make_record((sample){name, .score = 70});
    for (int i = 0; i < 2000; i++)
        require(cg_records_add(records, record) == CG_OK);
    assert_ok(cg_scores_add_all(scores, records, NULL));
    cg_records_free(records);
    records = records_of(scores);
    for (size_t i = 0; i < 2000; i++)
        require(strcmp(cg_record_get_text(cg_records_get(records, i), CG_FIELD_PLAYER), name) == 0);
    cg_records_free(records);
    cg_record_free(record);
    cg_scores_free(scores);
}

TEST_EACH(blank_lines_are_counted_rightly_however_many, 5)
{
    const char *blank = (const char *[]){"\n", "\r\n", "\r", " \t\r\n", ",,\n"}[_i];
    static char text[300000];
    for (size_t i = 0; i < 70001; i++)
        memcpy(text + i * strlen(blank), blank, strlen(blank) + 1);
    memcpy(text + 70001 * strlen(blank), "7\n?", sizeof "7\n?");
    assert_reads(text_bytes(text), "7,error at line 70003");
}

TEST(broken_utf16_is_an_error_and_never_a_shorter_score)
{
    assert_reads(BYTES("\377\3765\0000\0000"), "error at line 1");
    assert_reads(BYTES("\377\3765\0\x3C\xD8"), "error at line 1");
    assert_reads(BYTES("\377\3765\0\x3C\3300\0"), "error at line 1");
    assert_reads(BYTES("\377\3765\0\xA1\3340\0"), "error at line 1");
}

TEST(blanks_comments_spaces_and_letter_case_are_set_aside)
{
    static const example examples[] = {
        {"\n \n\t\n,,\n;\n\"\",\"\"\n500\n\n", "500"},
        {"# 100\n500 # 200\n700#300\n  # 400", "500,700"},
        {"\"# one, two\"\n\"500 # one, two\",\n700,\"# one, two\"", "500,700"},
        {"#####\n# N/A\n#REF! was here\n500,#N/A", "500"},
        {"500 # caf\xE9", "500"},
        {" 500\t\n" NBSP "700" NARROW_NBSP "\n\240900\240\240", "500,700,900"},
        {"WINNER: PLAYER\nWinner:Computer\n winner :\tplayer # again", "player,computer,player"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(quotes_empty_cells_and_a_separator_line_are_set_aside)
{
    static const example examples[] = {
        {"\"500\"\n'700'\n\" 900 \"\n\342\200\23410\342\200\235", "500,700,900,10"},
        {"500,,\n;700\n\t900\t\n\"\",\"10\",\"\"", "500,700,900,10"},
        {"\"winner: player\",,\n;winner: computer", "player,computer"},
        {"sep=;\n500;", "500"},
        {"\"SEP=,\"\n500,", "500"},
        {"sep=\t\n500\t", "500"},
        {"sep=|\n|500||\n500|700", "500,error at line 3"},
        {"500|", "error at line 1"},
        {"500\nsep=7", "500,error at line 2"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(a_score_is_read_as_people_and_spreadsheets_write_it)
{
    static const char *const spellings[] = {
        "$1,500",
        "1 500",
        "1'500",
        "1500.00",
        "1500,00",
        "1,500.00",
        "1.500,00",
        "+1500",
        "01500",
        "1,500",
        "1500.0",
        "1 500,00",
        "$ 1,500",
        "+$1500",
        "$+1500",
        "\"1,500\"",
        "1\240500",
        "1\222500",
        "1\302\240500",
        "1\342\200\257500",
        "1\342\200\231500",
        "00000000000000000000001500",
    };
    for (int i = 0; i < COUNT(spellings); i++)
        assert_reads(text_bytes(spellings[i]), "1500");
    assert_reads(BYTES("0\n0.00\n0500\n1.500.000\n9,000,000,000,000,000"),
                 "0,0,500,1500000,9000000000000000");
}

TEST(plain_digits_of_every_length_are_read)
{
    for (int digits = 1; digits <= 16; digits++) {
        char score[20];
        char line[24];
        snprintf(score, sizeof score, "%.*s", digits, "8907654321098769");
        snprintf(line, sizeof line, "%s\n", score);
        assert_reads(text_bytes(line), score);
    }
    assert_reads(BYTES("9:\n"), "error at line 1");
    assert_reads(BYTES("9/\n"), "error at line 1");
    assert_reads(BYTES("9\xB9\n"), "error at line 1");
}

TEST(groups_that_could_be_a_list_need_a_dollar_quotes_or_decimals)
{
    static const example examples[] = {
        {"500 700", "error at line 1"},
        {"500" NBSP "700", "error at line 1"},
        {"90,100,110", "error at line 1"},
        {"+500,700", "error at line 1"},
        {"\"\",500,700,\"\"", "error at line 1"},
        {"500,700 # \"quoted\"", "error at line 1"},
        {"$500,700\n\"500 700\"\n90,100,110.00", "500700,500700,90100110"},
        {"10,000\n501,700\n500,701\n500'700", "10000,501700,500701,500700"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(a_bad_line_is_reported_with_its_path_line_text_and_cause)
{
    static const example examples[] = {
        {"1.500", "decimal point or a thousands mark"},
        {"$1.500", "decimal point or a thousands mark"},
        {"12.5", "not a whole number"},
        {"1,500.50", "not a whole number"},
        {"1.2E+11", "loses digits"},
        {"1,2e11", "loses digits"},
        {"-20", "negative"},
        {"$-20", "negative"},
        {"500,70", "one score a line"},
        {"500;700", "one score a line"},
        {"\"500\",\"700\"", "one score a line"},
        {"$500,$700", "one score a line"},
        {"500,700", "one score or several"},
        {"1500.000", "plain digits"},
        {"0,500", "plain digits"},
        {"1,500 000", "plain digits"},
        {"1,500,00", "plain digits"},
        {"1 50", "plain digits"},
        {"9000000000000001", "above the bank limit"},
        {"18446744073709552116", "above the bank limit"},
        {"winner: nobody", "\"player\" or \"computer\""},
        {"winner: players", "\"player\" or \"computer\""},
        {"winner player", "not a score"},
        {"#DIV/0!", "error value"},
        {",\"#N/A\",", "error value"},
        {"Total", "not a score"},
        {"15OO", "not a score"},
        {"1e2x3", "not a score"},
        {"(500)", "not a score"},
        {"25/12/2020", "not a score"},
        {"\"500", "not a score"},
        {".500", "not a score"},
        {"$", "not a score"},
    };
    for (int i = 0; i < COUNT(examples); i++) {
        char text[128];
        snprintf(text, sizeof text, "500\r\n\r\n%s\r\n700\r\n700\r\n700\r\n700\r\n",
                 examples[i].text);
        cg_error *error = failure_of(text_bytes(text));
        snprintf(text, sizeof text, SCORES ":3: \"%s\" ", examples[i].text);
        ck_assert_ptr_eq(strstr(cg_error_get_message(error), text), cg_error_get_message(error));
        ck_assert_str_eq(cg_error_get_path(error), SCORES);
        ck_assert_uint_eq(cg_error_get_line(error), 3);
        ck_assert_int_eq(cg_error_get_errno(error), 0);
        assert_says(error, examples[i].expected);
    }
}

TEST(headings_of_any_script_are_skipped_above_the_first_record)
{
    static const char *const headings[] = {
        "High scores 2026",
        "\"Score\",\"Note\"",
        "Winners",
        "Очки",
        "得分",
        "स्कोर",
        "النقاط",
        "\xCE\xF7\xEA\xE8",
        "\x8E\xA0\xAA",
        "H\366chststand",
        "Week 25.12.2020",
        "Top 5",
    };
    for (int i = 0; i < COUNT(headings); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s\n500", headings[i]);
        assert_reads(text_bytes(text), "500");
        snprintf(text, sizeof text, "500\n%s", headings[i]);
        assert_reads(text_bytes(text), "500,error at line 2");
    }
}

TEST(a_line_that_does_not_start_with_two_letters_is_no_heading)
{
    static const char *const lines[] = {"A",   "Q1",  "€€", "£500",   "５００",
                                        "५००", "٥٠٠", "🂡🂡", "winner:"};
    for (int i = 0; i < COUNT(lines); i++)
        assert_reads(text_bytes(lines[i]), "error at line 1");
}

TEST(a_heading_that_ends_in_a_multiple_of_ten_may_be_a_score)
{
    static const char *const lines[] = {
        "Sam 500",
        "Sam,500",
        "Sam;500;;",
        "Sam\t500",
        "\"Sam\",\"$1,500\"",
        "Sam 500.00",
        "Sam 1.500",
        "Sam -20",
        "Sam 1.2E+11",
        "Sam 500 # best",
        "Sam\240500",
        "Jos\351\240500",
        "Scores 2020",
        "Sam 90000000000000000000",
    };
    for (int i = 0; i < COUNT(lines); i++)
        assert_points_to_import(lines[i]);
}

TEST(a_summary_names_five_headings_and_a_sixth_is_an_error)
{
    cg_scores *scores = open_text(BYTES("One\n\n# x\nsep=;\nTwo\nThree\nFour\nF\366nf\n500\n"));
    cg_summary *summary;
    uint64_t line;
    assert_ok(cg_scores_summarize(scores, &summary, NULL));
    ck_assert_str_eq(cg_summary_get_heading(summary, 0, NULL), "One");
    ck_assert_str_eq(cg_summary_get_heading(summary, 4, &line), "F\\xF6nf");
    ck_assert_uint_eq(line, 8);
    ck_assert_ptr_null(cg_summary_get_heading(summary, 5, NULL));
    cg_summary_free(summary);
    cg_scores_free(scores);
    assert_says(failure_of(BYTES("aa\nbb\ncc\ndd\nee\nff\n500")), ":6: \"ff\" would be a sixth");
}

TEST(a_line_may_have_4096_bytes_and_no_more)
{
    char text[4200];
    snprintf(text, sizeof text, "%4096d\r\n700", 500);
    assert_reads(text_bytes(text), "500,700");
    snprintf(text, sizeof text, "%4097d\r\n700", 500);
    assert_says(failure_of(text_bytes(text)), "...\" is longer than 4,096 bytes");
}

TEST(a_control_character_past_the_first_512_bytes_is_a_bad_line_shown_safely)
{
    char text[600];
    snprintf(text, sizeof text, "%510d\n5\033[2J", 500);
    assert_says(failure_of(text_bytes(text)), ":2: \"5\\x1B[2J\"");
}

TEST_EACH(lines_are_counted_rightly_through_a_long_file, 3)
{
    const char *line_end = (const char *[]){"\n", "\r\n", "\r"}[_i];
    cg_scores *scores = open_text(text_bytes(line_end));
    add_run(scores, 0, 3000);
    assert_holds_run(scores, 0, 3000);
    append_to_file(SCORES, BYTES("oops"));
    cg_error *error = failure_of(read_file(SCORES));
    ck_assert_uint_eq(cg_error_get_line(error), 3002);
    cg_error_free(error);
    cg_scores_free(scores);
}

TEST(a_last_cell_that_starts_with_a_letter_or_an_apostrophe_is_a_name)
{
    static const example examples[] = {
        {"700,Ada\nwinner: player,Ada\n500", "Ada=700,Ada=player,500"},
        {"700;Ada\n700\tAda\n700 , Ada \n\"700\",\"Ada\"", "Ada=700,Ada=700,Ada=700,Ada=700"},
        {",700,,Ada,,\"\"\n700," NBSP "Ada" NBSP, "Ada=700,Ada=700"},
        {"700,'2pac\n700,'=1+1\n700,''t Hart\n700,'Ada'", "2pac=700,=1+1=700,'t Hart=700,Ada=700"},
        {"700,\"Lee, Ada\"\n700,\"A \"\"B\"\" #1; C\"", "Lee, Ada=700,A \"B\" #1; C=700"},
        {"700,Ada # best, so far\n700,C#\n700,Ada,\"# a, b\"", "Ada=700,C#=700,Ada=700"},
        {"$1,500,Ada\n1,500.00;Ада\n1500,00;得分", "Ada=1500,Ада=1500,得分=1500"},
        {"sep=|\n700|Ada||\n700,a|b", "Ada=700,a|b=700"},
        {"700,Ada # caf\xE9", "Ada=700"},
        {"1,2E+11", "error at line 1"},
        {"1,500 USD", "error at line 1"},
        {"500,700,Ada", "error at line 1"},
        {"1,700,Ada", "error at line 1"},
        {"\"1,700\",Ada\n1,700\tBo\n700,,Cy", "Ada=1700,Bo=1700,Cy=700"},
        {"700,Ada,Bo", "error at line 1"},
        {"700,Ada,5", "error at line 1"},
        {"700,\"Ada", "error at line 1"},
        {"700,'", "error at line 1"},
        {"700,=1+1", "error at line 1"},
        {"#N/A,Ada", "error at line 1"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(a_name_that_is_not_valid_text_is_an_error_that_says_how_to_save_the_file)
{
    assert_says(failure_of(BYTES("700,Gr\374n")), "not valid UTF-8; save the file as UTF-8");
    assert_says(failure_of(BYTES("700,\334ber")), "not valid UTF-8; save the file as UTF-8");
    assert_says(failure_of(BYTES("\377\3767\0,\0A\0\x3C\xD8")), "not valid UTF-16; save the file");
    char text[80];
    snprintf(text, sizeof text, "700,A%064d", 0);
    assert_says(failure_of(text_bytes(text)), "longer than 64 bytes");
}

TEST(a_file_of_other_games_scores_is_never_taken_for_an_empty_one)
{
    static const char *const files[] = {"Sam:700",   "Sam,7\nKim,12", "Best\nSam - 7",
                                        "Score: 12", "#1 Sam 700",    "aa\nbb\ncc\ndd\nee\nff"};
    for (int i = 0; i < COUNT(files); i++)
        assert_points_to_import(files[i]);
    assert_reads(BYTES("Best\nSam - 7"), "error at line 2");
    assert_reads(BYTES("High scores\n# Top 5\n#2026 season"), "");
    cg_scores *scores = open_text(BYTES("Top 5\n"));
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

TEST(nan_is_a_lost_score_and_not_a_heading)
{
    assert_says(failure_of(BYTES("NaN\n500")), "error value");
    assert_says(failure_of(BYTES("\"nan\",Ada\n500")), "error value");
    assert_reads(BYTES("Nancy's scores\n500"), "500");
}
