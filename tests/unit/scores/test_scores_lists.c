/* Lists from elsewhere, as import reads them. */
#include "samples.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define CSV                                                                                        \
    "kind,high_score,winner,time_utc,player,id,rules,starting_balance,final_balance,practice\n"

typedef struct {
    const char *text;
    const char *expected; /* the records, or "error at line N: some of its words" */
} example;

static cg_scores *open_list(bytes content, cg_date_order order)
{
    cg_scores *list;
    write_file("list", content);
    assert_ok(cg_scores_open_for_import(&list, "list", order, NULL));
    return list;
}

static void assert_reads(bytes content, const char *expected)
{
    cg_scores *list = open_list(content, CG_DATE_ORDER_NONE);
    cg_summary *summary;
    cg_error *error;
    cg_scores_summarize(list, &summary, &error);
    const char *message = cg_error_get_message(error);
    char start[40];
    snprintf(start, sizeof start, "error at line %" PRIu64 ": ", cg_error_get_line(error));
    bool right = error ? strncmp(expected, start, strlen(start)) == 0 &&
                             strstr(message, expected + strlen(start))
                       : strcmp(listing(list), expected) == 0;
    ck_assert_msg(right, "\"%s\" gave %s %s, not %s", content.at, listing(list), message, expected);
    cg_error_free(error);
    cg_summary_free(summary);
    cg_scores_free(list);
}

static void assert_each_reads(const example *examples, int count)
{
    for (int i = 0; i < count; i++)
        assert_reads(text_bytes(examples[i].text), examples[i].expected);
}

TEST(every_sample_list_gives_its_expected_result)
{
    ck_assert_int_ge(check_samples(SAMPLES "/lists", assert_reads), 12);
}

TEST(a_header_picks_columns_by_name_in_any_case_and_order)
{
    static const example examples[] = {
        {"Rank,SCORE,Username,Level\n1,700,Ada,3\n2,500,,4", "Ada=700,500"},
        {"Player\tHigh score\nAda\t1,500\n", "Ada=1500"},
        {"name;score\n2pac;500,700\n\n;;\n# note\nname;score\nBo;7", "2pac=500700,Bo=7"},
        {"| Name | Score |\n|:--|--:|\n| Ada | $700 |", "Ada=700"},
        {"sep=;\n#;Name;Score\n#1;\"Lee; Ada\";700", "Lee; Ada=700"},
        {"Name   Score\n-----  -----\nDark Blue   700  \nRed 5", "Dark Blue=700,Red=5"},
        {"Name   High Score\nAda Lee 700\nBo Li 5", "Ada Lee=700,Bo Li=5"},
        {"Player Name  Score\nAda 700", "Ada=700"},
        {"Player Name,High Score\nAda,700", "Ada=700"},
        {"Nickname,Score\nAda,700", "Ada=700"},
        {"id,name,score,kind\n7,Ada,700,gold", "Ada=700"},
        {"score,note\n700", "700"},
        {"name,score\n", ""},
        {CSV "win,,computer,,Ada,,,,,FALSE\nhigh_score,700,,,'=1,,,,,1.0", "Ada=computer,=1=700"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(a_bad_row_is_an_error_that_names_its_cause)
{
    static const example examples[] = {
        {"name,score\nAda,1,500", "error at line 2: past the header's last column"},
        {"name,score\nAda,700\nBo,", "error at line 3: has no score"},
        {"name,score\nAda,7\nBo,2\nTOTAL,9", "error at line 4: the sum of the scores above"},
        {"name,score\nAda,n/a", "error at line 2: is not a number of dollars"},
        {"score,name\n#N/A,Ada", "error at line 2: is not a number of dollars"},
        {"name,score\nAda,1.500", "error at line 2: decimal point or a thousands mark"},
        {"name,score\n\"Ada,700", "error at line 2: opens a quote"},
        {"name,score\nGr\374n,700", "error at line 2: save the file as UTF-8"},
        {"name,score,player\nAda,7,Bo", "error at line 1: the same as an earlier column"},
        {"name,score,date\nAda,7,2026-02-30", "error at line 2: is not a date"},
        {"Name Score\nAda 57 19", "error at line 2: part of the name or another cell"},
        {CSV "win,700,player", "error at line 2: both a score and a winner"},
        {CSV "win,700", "error at line 2: is not the kind of record"},
        {CSV "win,,nobody", "error at line 2: is not \"player\" or \"computer\""},
        {CSV "high_score,7,,,,1.2E+31", "error at line 2: is not an id"},
        {CSV "high_score,7,,,,,\xFF", "error at line 2: is not a game's rules"},
        {CSV "high_score,7,,,,,,500,", "error at line 2: is not a number of dollars"},
        {CSV "high_score,7,,,,,,0,10", "error at line 2: too little"},
        {CSV "high_score,7,,,,,,,,maybe", "error at line 2: for practice"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(a_file_with_no_header_is_score_text_or_else_names_and_scores)
{
    static const example examples[] = {
        {"High score\n1,500\nwinner: player,Ada", "1500,Ada=player"},
        {"Player score\n500", "500"},
        {"", ""},
        {"Best ever\n=====\nRed: 1,500\n# old\nBlue: $20\n=====", "Red=1500,Blue=20"},
        {"Ann-Marie - 7\n9 - Bo", "Ann-Marie=7,Bo=9"},
        {"Dr: No,7\n2pac,9\nPlayer 1,20", "Dr: No=7,2pac=9,Player 1=20"},
        {"Red 1,500\nBlue 700", "Red=1500,Blue=700"},
        {"Red, 700\nBlue, 20", "Red=700,Blue=20"},
        {"700 Dark Blue\n20 \"Area 51\"", "Dark Blue=700,Area 51=20"},
        {"Red 1,500\nBlue 2,000", "error at line 1: comma in its score or after its name"},
        {"Name,Points\nRed,7\nBo,2\nTotal,8", "Red=7,Bo=2,Total=8"},
        {"Red,7\nBo,2\nTotal,9", "error at line 3: the sum of the scores above"},
        {"Red,NaN\nBo,20\nCy,30", "error at line 1: a name with no score"},
        {"Red,7\nBlue;9", "error at line 2: parted like the other lines"},
        {"Red,7\nBlue", "error at line 2: a name with no score"},
        {"Red,70\n500", "error at line 2: has no name"},
        {"1,700,Ada\n2,650,Bo", "error at line 1: a rank and a score"},
        {"1,700,Ada\n1,700,Bo\n3,650,Cy", "error at line 1: a rank and a score"},
        {"Red 57 19", "error at line 1: three cells"},
        {"Red,700,2026-01-31", "error at line 1: three cells"},
        {"Red,-20", "error at line 1: negative"},
        {"Red,\"70", "error at line 1: opens a quote"},
        {"1,500 USD", "error at line 1: is not a score"},
        {"2026-01-31;700", "error at line 1: is not a score"},
        {"winner: nobody", "error at line 1: as the winner"},
        {"aa\nbb\ncc\ndd\nee\nff", "error at line 6: no score"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(ranks_bullets_leaders_and_titles_never_become_names)
{
    static const example examples[] = {
        {"1. Ada 700\n2. Bo Lee 650", "Ada=700,Bo Lee=650"},
        {" 9. Ada - 700\n10. Bo - 650", "Ada=700,Bo=650"},
        {"1) Ada: 700\n1) Bo: 700", "Ada=700,Bo=700"},
        {"#1 Ada 700\n#2 Bo 650", "Ada=700,Bo=650"},
        {"* Ada: 700\n- Bo: 650\n•\tCy: 5", "Ada=700,Bo=650,Cy=5"},
        {"Ada = 700\nBo ..... 650\nCy – 5\n4 -> Di", "Ada=700,Bo=650,Cy=5,Di=4"},
        {"Ada = Bo 700\n\"=\" 5\nCy 🎉 4", "Ada = Bo=700,==5,Cy 🎉=4"},
        {"\"1. FC\",700\n\"Top\",5", "1. FC=700,Top=5"},
        {"Ada,700\n#1 fan,650", "error at line 2: ranked or bulleted like the other lines"},
        {"1. Ada 700\n2. 650", "error at line 2: has no name"},
        {"Ada= 700", "error at line 1: "},
        {"Top 10\nAda 700", "error at line 1: may be a title"},
        {"Scores for 2026\nAda: 700", "error at line 1: may be a title"},
        {"# Top 10\nTop Gun 700", "Top Gun=700"},
    };
    assert_each_reads(examples, COUNT(examples));
}

static bool note_time(const cg_record *record, void *time)
{
    *(int64_t *)time = cg_record_get_time(record);
    return true;
}

TEST(dates_are_utc_unless_they_have_a_zone_and_follow_the_given_order)
{
    enum { APRIL_3 = 1775174400, MARCH_4 = 1772582400, HOUR = 3600, BAD = -1 };
    static const struct {
        const char *cells;
        cg_date_order order;
        int64_t time;
    } dates[] = {
        {"03/04/2026", CG_DATE_ORDER_DMY, APRIL_3},
        {"3.4.26 18:00", CG_DATE_ORDER_DMY, APRIL_3 + 18 * HOUR},
        {"03/04/2026", CG_DATE_ORDER_MDY, MARCH_4},
        {"3/4/26 12:00:05 AM", CG_DATE_ORDER_MDY, MARCH_4 + 5},
        {"3/4/26;6:00 pm", CG_DATE_ORDER_MDY, MARCH_4 + 18 * HOUR},
        {"2026-04-03", CG_DATE_ORDER_MDY, APRIL_3},
        {";2026-04-03T01:00:00.250Z", 0, APRIL_3 + HOUR},
        {"2026-04-03T02:00:00+02:00", 0, APRIL_3},
        {"2026-04-03 00:00 -0130", 0, APRIL_3 + 5400},
        {"2026-04-03 01:00:00 UTC", 0, APRIL_3 + HOUR},
        {"2026-04-03 01:00:00 U", 0, BAD},
        {"2024-02-29", 0, 1709164800},
        {"9999-12-31 23:59:59", 0, 253402300799},
        {"1970-01-01T00:00:00Z", 0, CG_TIME_UNKNOWN},
        {"", 0, CG_TIME_UNKNOWN},
        {"13/13/2026", CG_DATE_ORDER_DMY, BAD},
        {"3/4/202", CG_DATE_ORDER_DMY, BAD},
        {"2100-02-29", 0, BAD},
        {"1969-12-31", 0, BAD},
        {"2026-04-03 24:00", 0, BAD},
        {"2026-04-03 13:00 PM", 0, BAD},
        {"2026-04-03 13:00:1", 0, BAD},
        {"2026-04-03 noon", 0, BAD},
        {"46115", 0, BAD},
    };
    for (int i = 0; i < COUNT(dates); i++) {
        char text[80];
        snprintf(text, sizeof text, "score;date;time\n3;%s", dates[i].cells);
        cg_scores *list = open_list(text_bytes(text), dates[i].order);
        int64_t time = BAD;
        cg_status status = cg_scores_visit(list, note_time, &time, NULL);
        ck_assert_msg(time == dates[i].time && (status == CG_OK) == (time != BAD), "%s", text);
        cg_scores_free(list);
    }
}

TEST(titles_and_ruled_lines_above_a_header_are_named)
{
    cg_scores *list = open_list(BYTES("2026 league,,\n\n=====\nname,score\n-----\nAda,7"), 0);
    cg_summary *summary;
    uint64_t line;
    assert_ok(cg_scores_summarize(list, &summary, NULL));
    ck_assert_str_eq(cg_summary_get_heading(summary, 0, NULL), "2026 league,,");
    ck_assert_str_eq(cg_summary_get_heading(summary, 1, &line), "=====");
    ck_assert_uint_eq(line, 3);
    ck_assert_str_eq(cg_summary_get_heading_path(summary, 1), "list");
    ck_assert_ptr_null(cg_summary_get_heading_path(summary, 2));
    cg_summary_free(summary);
    cg_scores_free(list);
}

TEST(a_table_with_no_names_says_which_columns_it_ignored)
{
    cg_scores *list = open_list(BYTES("Who,Score,,Date\nAda,7"), 0);
    cg_summary *summary;
    assert_ok(cg_scores_summarize(list, &summary, NULL));
    ck_assert_str_eq(cg_summary_get_heading(summary, 0, NULL), "Who");
    ck_assert_ptr_null(cg_summary_get_heading(summary, 1, NULL));
    cg_summary_free(summary);
    cg_scores_free(list);
}

TEST(a_list_must_exist_and_can_only_be_read_and_asked_for_what_it_has)
{
    cg_scores *list = open_list(BYTES("Red,7"), 0);
    ck_assert_int_eq(cg_scores_get_kind(list), CG_SCORES_LIST);
    assert_status(cg_scores_add_high_score(list, 500, NULL), CG_UNSUPPORTED);
    assert_status(cg_scores_prepare(list, NULL), CG_UNSUPPORTED);
    cg_query *query;
    cg_summary *summary;
    assert_ok(cg_query_new(&query, list));
    assert_ok(cg_query_set_period(query, 1, 0, NULL));
    assert_status(cg_query_summarize(query, &summary, NULL), CG_UNSUPPORTED);
    cg_query_free(query);
    cg_scores_free(list);

    cg_error *error;
    assert_status(cg_scores_open_for_import(&list, "missing.txt", 0, &error), CG_IO_ERROR);
    assert_says(error, "missing.txt: there is no such file");
    ck_assert_ptr_null(list);
    assert_status(cg_scores_open_for_import(&list, "list", (cg_date_order)3, NULL),
                  CG_INVALID_ARGUMENT);
    assert_status(cg_scores_open_for_import(NULL, "list", 0, NULL), CG_INVALID_ARGUMENT);
}
