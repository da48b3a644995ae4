/* Lists from elsewhere, as import reads them. */
#include "samples.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CSV                                                                                        \
    "kind,high_score,winner,time_utc,player,id,rules,starting_balance,final_balance,practice\n"

typedef struct {
    const char *text;
    const char *expected; /* the records, or "error at line N: some of its words" */
} example;

static cg_scores *open_list(bytes content, const char *columns, cg_date_order order)
{
    cg_scores *list;
    write_file("list", content);
    assert_ok(cg_scores_open_list(&list, "list", columns, order, NULL));
    return list;
}

static void assert_reads_with(const char *columns, bytes content, const char *expected)
{
    cg_scores *list;
    cg_summary *summary = NULL;
    cg_error *error;
    write_file("list", content);
    if (cg_scores_open_list(&list, "list", columns, CG_DATE_ORDER_NONE, &error) == CG_OK)
        cg_scores_summarize(list, &summary, &error);
    const char *message = cg_error_get_message(error);
    char start[40];
    snprintf(start, sizeof start, "error at line %" PRIu64 ": ", cg_error_get_line(error));
    bool right = error ? strncmp(expected, start, strlen(start)) == 0 &&
                             strstr(message, expected + strlen(start))
                       : strcmp(listing(list), expected) == 0;
    ck_assert_msg(right, "\"%s\" gave %s %s, not %s", content.at, listing(list), message, expected);
    bool asks_for_columns = strstr(message, "name the columns") != NULL;
    ck_assert_msg(asks_for_columns == (cg_error_get_remedy(error) == CG_REMEDY_COLUMNS), "%s",
                  message);
    if (strstr(message, "its day or its month first"))
        ck_assert_int_eq(cg_error_get_remedy(error), CG_REMEDY_DATE_ORDER);
    ck_assert_ptr_null(strstr(message, " --"));
    cg_error_free(error);
    cg_summary_free(summary);
    cg_scores_free(list);
}

static void assert_reads(bytes content, const char *expected)
{
    assert_reads_with(NULL, content, expected);
}

static void assert_each_reads(const example *examples, int count)
{
    for (int i = 0; i < count; i++)
        assert_reads(text_bytes(examples[i].text), examples[i].expected);
}

TEST(every_sample_list_gives_its_expected_result)
{
    ck_assert_int_ge(check_samples(SAMPLES "/lists", assert_reads), 28);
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
        {"Name Score Date\nDark Red 15 2026-03-02 19:45\nBo 2 2026-03-03", "Dark Red=15,Bo=2"},
        {"Name Note Score\nAda \"\" 700", "Ada=700"},
        {"name,score,date,time\nRed,10,29/04/2026,47\nBo,5,01/05/2026,62", "Red=10,Bo=5"},
        {"Player Name  Score\nAda 700", "Ada=700"},
        {"Player Name,High Score\nAda,700", "Ada=700"},
        {"Nickname,Score\nAda,700", "Ada=700"},
        {"id,name,score,kind\n7,Ada,700,gold", "Ada=700"},
        {"score,note\n700", "700"},
        {"name,score\n", ""},
        {"PLAYER_NAME,Points ($)\nPlayer 1,700", "Player 1=700"},
        {"user,name,points,score\nu7,Ada,3,700", "Ada=700"},
        {"Rank,Score\n1,500\n2,300", "500,300"},
        {"Name: Score\nAda: 700", "Ada=700"},
        {"name,\"high\r\nscore\",note\r\nAda,7,\"a,\r\n\r\n\"\"b\"\"\r\n# c\"\r\nBo,2",
         "Ada=7,Bo=2"},
        {"name,score\nMean,7\nAda,2\n'Total,9", "Mean=7,Ada=2,Total=9"},
        {"level,name,score\nAverage,Ada,7", "Ada=7"},
        {CSV "high_score,7,,,Sum", "Sum=7"},
        {CSV "win,,computer,,Ada,,,,,FALSE\nhigh_score,700,,,'=1,,,,,1.0", "Ada=computer,=1=700"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(a_bad_row_is_an_error_that_names_its_cause)
{
    static const example examples[] = {
        {"name,score\nAda,1,500", "error at line 2: more cells than there are columns"},
        {"name,score\nAda,700\nBo,", "error at line 3: has no score"},
        {"name,score\nAda,7\nTOTALS:,9\n\n", "error at line 3: is a total"},
        {"name,score\nAda,7\nBo,2\nSum,9\nCy,1", "error at line 4: is a total"},
        {"rank,name,score\n1,Ada,7\nmean,,7", "error at line 3: is a total"},
        {"name,score,note\nAda,7,\"a\nb\"\nBo,x", "error at line 4: is not a number"},
        {"name,score,note\nAda,7,\"a\nBo,2,\"b\"", "error at line 2: opens a quote"},
        {"Red,500\nname,score\nAda,7", "error at line 1: is above the header"},
        {"name,score\nAda,7\nscore,name\n2,Bo", "error at line 3: is not a number"},
        {"Name Level Score Time\nAda 500 47", "error at line 2: too few cells"},
        {"Name,Level\nAda,7", "error at line 1: no column of scores"},
        {"Name Level\nAda 7", "error at line 1: no column of scores"},
        {"Who,Level\nAda,7", "error at line 1: no column of scores"},
        {"score,date\n7,29/04/2026\n7,04/29/2026", "error at line 3: in the file's order"},
        {"score,date\n7,26-03-02", "error at line 2: its day or its month first"},
        {"score,date,time\n7,2026-01-31,9:00\n7,2026-01-31,x", "error at line 3: has \"x\""},
        {"name,score\nAda,n/a", "error at line 2: is not a number of dollars"},
        {"score,name\n#N/A,Ada", "error at line 2: is not a number of dollars"},
        {"name,score\nAda,1.500", "error at line 2: decimal point or a thousands mark"},
        {"name,score\n\"Ada,700", "error at line 2: opens a quote"},
        {"name,score\nGr\374n,700", "error at line 2: save the file as UTF-8"},
        {"name,score,player\nAda,7,Bo", "error at line 1: two titles for the same thing"},
        {"name,score,date\nAda,7,2026-02-30", "error at line 2: is not a date"},
        {"Name Score\nAda 57 19", "error at line 2: stands where the name should"},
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
        {"winner: player,Nick\nwinner: computer,Score", "Nick=player,Score=computer"},
        {"Player score\n500", "500"},
        {"", ""},
        {"Best ever\n=====\nRed: 1,500\n# old\nBlue: $20\n=====", "Red=1500,Blue=20"},
        {"Ann-Marie - 7\nBo - 9", "Ann-Marie=7,Bo=9"},
        {"Red 1,500\nBlue 700", "Red=1500,Blue=700"},
        {"Red, 700\nBlue, 20", "Red=700,Blue=20"},
        {"2pac,700\nP1,200", "2pac=700,P1=200"},
        {",20\nRed,7", "20,Red=7"},
        {",Red,7,\n,Blue,9,", "Red=7,Blue=9"},
        {"Player scores\nDark Red,7", "Dark Red=7"},
        {"Top 5 scores\n500", "500"},
        {"My scores, best first\n700\n500", "700,500"},
        {"High scores", ""},
        {" \r\n# none yet\n,,\n", ""},
        {"700|\n20|Bo", "700,Bo=20"},
        {"700 Dark Blue\n20 \"Area 51\"", "Dark Blue=700,Area 51=20"},
        {"Tom & Cy 🎉 4", "Tom & Cy 🎉=4"},
        {"\"1. FC\",700\n\"Top\",5", "1. FC=700,Top=5"},
        {"# Top 10\nTop Gun 700", "Top Gun=700"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(nothing_else_is_guessed_without_a_header)
{
    static const example examples[] = {
        {"High scores 2026\n500\n700", "error at line 1: if it is a heading"},
        {"Red 1,500\nBlue 2,000", "error at line 1: comma in its score or after its name"},
        {"Player 1,20", "error at line 1: stands where the name should"},
        {"Dr: No,7", "error at line 1: stands where the name should"},
        {"Red,7\n9,Bo", "error at line 2: stands where the name should"},
        {"Red,7\nBo,2\nTotal,8", "error at line 3: is a total"},
        {"Red,NaN\nBo,20\nCy,30", "error at line 1: no column of scores"},
        {"Red,7\nBo,2\nBlue;9", "error at line 3: parted like the other lines"},
        {"Red,7\nBlue", "error at line 2: parted like the other lines"},
        {"Red,7\nBo,x", "error at line 2: is not a number"},
        {"Platz;Spieler\n1;Red\n2;Blue", "error at line 1: no column of scores"},
        {"Saison 2026 Nord\nPlatz,Punkte\n1,500\n2,300", "error at line 2: no column of scores"},
        {"name,winner\nAda,player", "error at line 2: no line of the file is one"},
        {"Red 7\nBo 2\nLevel: 3", "error at line 3: stands where the name should"},
        {"1,700,Ada\n2,650,Bo", "error at line 1: name the columns"},
        {"Red 57 19", "error at line 1: name the columns"},
        {"Red 500 19:45", "error at line 1: name the columns"},
        {"Red,700,2026-01-31", "error at line 1: name the columns"},
        {"2026-01-31;700", "error at line 1: name the columns"},
        {"\"1\",\"500\"", "error at line 1: name the columns"},
        {"1. Ada 700", "error at line 1: name the columns"},
        {"1st Ada 700", "error at line 1: name the columns"},
        {"#1 Ada 700", "error at line 1: name the columns"},
        {"• Ada 700", "error at line 1: name the columns"},
        {"Ada ..... 700", "error at line 1: name the columns"},
        {"Ada= 700", "error at line 1: name the columns"},
        {"Top 10\nAda 700", "error at line 1: may be no name"},
        {"500 points", "error at line 1: may be no name"},
        {"Red,-20", "error at line 1: negative"},
        {"\"Red 70", "error at line 1: "},
        {"winner: nobody", "error at line 1: as the winner"},
        {"700,Ada\n20,Bo\n500\n1.500,Cy", "error at line 4: decimal point"},
        {"aa\nbb\ncc\ndd\nee\nff", "error at line 6: sixth heading"},
    };
    assert_each_reads(examples, COUNT(examples));
}

TEST(a_first_line_that_is_too_long_is_not_taken_for_an_empty_list)
{
    char text[5000] = {0};
    memset(text, 'a', sizeof text - 1);
    assert_reads(text_bytes(text), "error at line 1: longer than 4,096 bytes");
}

TEST(named_columns_read_any_list_and_override_its_header)
{
    static const char *const cases[][3] = {
        {"name,score,-", "Red,1500,Level: 3\nBlue,720,Level: 2", "Red=1500,Blue=720"},
        {"-,name,score", "1: Red 1500\n2: Dark Blue 720", "Red=1500,Dark Blue=720"},
        {"rank,name,score", "Best\n1. Ada 700\n#2 Bo 5\n* Cy 4", "Ada=700,Bo=5,Cy=4"},
        {"-,name,-,score", "1) Ada Lee ..... 700\n2) Bo - 5", "Ada Lee=700,Bo=5"},
        {"-,name,score", "1) Ada Lee: 700", "Ada Lee=700"},
        {"name,-,score", "Ada = 700", "Ada=700"},
        {"-,score,name", "1,700,Ada\n2,650,Bo", "Ada=700,Bo=650"},
        {"Name, Score", "Player 1,20\nDr: No,7", "Player 1=20,Dr: No=7"},
        {"name,score,-", "Red 1500 1:02:35", "Red=1500"},
        {"name,-,score", "League 2026\nname,score,bonus\nAda,7,20", "Ada=20"},
        {"name,score,-", "Name,Round 1,Round 2\nAda,7,20", "Ada=7"},
        {"name,score", "Who,Money\nAda,7", "Ada=7"},
        {"name,score,date", "Ada,7\nBo,2", "Ada=7,Bo=2"},
        {"name,score", "Red=1500", "error at line 1: not parted"},
        {"score", "1,500\n700", "1500,700"},
        {"winner,name", "player,Ada", "Ada=player"},
        {"name,score", "Red,1500,2026-03-02 19:45",
         "error at line 1: more cells than there are columns"},
        {"name,score", "Red 1,500", "error at line 1: comma in its score or after its name"},
        {"name,score", "Ada,7\nAverage,7", "error at line 2: is a total"},
        {"name,score", "Nick,12.5\nAda,7", "error at line 1: not a whole number"},
        {"name,-", "", "error at line 0: must be score"},
        {"name,,score", "", "error at line 0: \"\" is not name, score"},
        {"score,level", "", "error at line 0: \"level\" is not name, score"},
        {"score,points", "", "error at line 0: \"points\" says the same"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_reads_with(cases[i][0], text_bytes(cases[i][1]), cases[i][2]);
}

/* Six hours west of Greenwich, as Chicago is in winter. */
enum { HOUR = 3600, WEST = 6 * HOUR };

static void move_west(void)
{
    static char zone[] = "TZ=CST6";
    putenv(zone);
    tzset();
}

static bool note_time(const cg_record *record, void *time)
{
    *(int64_t *)time = cg_record_get_time(record);
    return true;
}

TEST(dates_are_local_unless_they_have_a_zone_and_follow_the_given_order)
{
    enum { APRIL_3_UTC = 1775174400, APRIL_3 = APRIL_3_UTC + WEST, MARCH_4 = 1772582400 + WEST };
    enum { BAD = -1 };
    move_west();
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
        {";2026-04-03T01:00:00.250Z", 0, APRIL_3_UTC + HOUR},
        {"2026-04-03T02:00:00+02:00", 0, APRIL_3_UTC},
        {"2026-04-03 00:00 -0130", 0, APRIL_3_UTC + 5400},
        {"2026-04-03 01:00:00 UTC", 0, APRIL_3_UTC + HOUR},
        {"2026-04-03 01:00:00 U", 0, BAD},
        {"2024-02-29", 0, 1709164800 + WEST},
        {"9999-12-31 23:59:59Z", 0, 253402300799},
        {"1970-01-01T00:00:00Z", 0, CG_TIME_UNKNOWN},
        {"", 0, CG_TIME_UNKNOWN},
        {"3 Apr 2026", 0, APRIL_3},
        {"03-APR-26 1:00 am", 0, APRIL_3 + HOUR},
        {"2026-Apr-03", 0, APRIL_3},
        {"Friday, April 3rd, 2026 at 6:00 PM", 0, APRIL_3 + 18 * HOUR},
        {"Fri Apr  3 01:00:00 2026", 0, APRIL_3 + HOUR},
        {"Fri, 03 Apr 2026 01:00:00 GMT", 0, APRIL_3_UTC + HOUR},
        {"1775174400.25", 0, APRIL_3_UTC},
        {";1775174400250", 0, APRIL_3_UTC},
        {"04/04/2026", 0, APRIL_3 + 24 * HOUR},
        {"3 Ap 2026", 0, BAD},
        {"April 2026", 0, BAD},
        {"31 April 2026", 0, BAD},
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
        cg_scores *list = open_list(text_bytes(text), NULL, dates[i].order);
        int64_t time = BAD;
        cg_status status = cg_scores_visit(list, note_time, &time, NULL);
        ck_assert_msg(time == dates[i].time && (status == CG_OK) == (time != BAD), "%s", text);
        cg_scores_free(list);
    }
}

TEST(the_samples_have_their_local_times)
{
    enum { DAY = 24 * HOUR, MARCH_2 = 1772409600 + WEST, APRIL_3 = MARCH_2 + 32 * DAY };
    static const struct {
        const char *file;
        const char *columns;
        int64_t time; /* of the first row */
    } files[] = {
        {SAMPLES "/lists/clock.csv", "name,score,date", MARCH_2 + 19 * HOUR + 45 * 60},
        {SAMPLES "/lists/timestamp.csv", NULL, MARCH_2 + 19 * HOUR + 45 * 60 + 10},
        {SAMPLES "/lists/local-day.csv", NULL, MARCH_2},
        {SAMPLES "/lists/month-name.csv", NULL, MARCH_2},
        {SAMPLES "/lists/day-first.csv", NULL, APRIL_3},
        {SAMPLES "/lists/seconds.csv", NULL, CG_TIME_UNKNOWN},
        {SAMPLES "/lists/own-full.csv", NULL, 1767225600}, /* time_utc stays UTC */
    };
    move_west();
    for (int i = 0; i < COUNT(files); i++) {
        cg_scores *list = open_list(read_file(files[i].file), files[i].columns, 0);
        cg_records *records = records_of(list);
        ck_assert_int_eq(cg_record_get_time(cg_records_get(records, 0)), files[i].time);
        cg_records_free(records);
        cg_scores_free(list);
    }
}

/* `expected` has each line that was skipped, and each column in brackets, after its line number. */
static void assert_notes(bytes content, const char *columns, const char *expected)
{
    cg_scores *list = open_list(content, columns, CG_DATE_ORDER_NONE);
    cg_summary *summary;
    assert_ok(cg_scores_summarize(list, &summary, NULL));
    char notes[256] = "";
    const char *text;
    uint64_t line;
    for (size_t i = 0; (text = cg_summary_get_heading(summary, i, &line)); i++) {
        bool is_column = cg_summary_heading_is_column(summary, i);
        snprintf(notes + strlen(notes), sizeof notes - strlen(notes), "%d%s%s%s ", (int)line,
                 is_column ? "[" : ":", text, is_column ? "]" : "");
        ck_assert_str_eq(cg_summary_get_heading_path(summary, i), "list");
    }
    ck_assert_str_eq(notes, expected);
    cg_summary_free(summary);
    cg_scores_free(list);
}

TEST(every_title_that_is_skipped_and_every_column_that_is_ignored_is_named)
{
    assert_notes(BYTES("2026 league,,\n\n=====\nname,score\n-----\nAda,7"), NULL,
                 "1:2026 league,, ");
    assert_notes(BYTES("Who,Score,,Date,,id\nAda,7\nBo,2,x\nCy,1,y"), NULL,
                 "1[Who] 1[#3] 1[#5] 1[id] ");
    assert_notes(BYTES("| Name | Score |\n| Ada | 7 |"), NULL, "");
    assert_notes(BYTES("name,score,bonus\nAda,7,20"), "name,-,score",
                 "1:name,score,bonus 1[score] ");
    assert_notes(read_file(SAMPLES "/lists/duration.csv"), NULL, "1[Duration] ");
    assert_notes(read_file(SAMPLES "/lists/timestamp.csv"), NULL, "1[level] ");
    assert_notes(read_file(SAMPLES "/lists/seconds.csv"), NULL, "1[time] ");
    assert_notes(read_file(SAMPLES "/lists/own-full-corrections.csv"), NULL, "");
}

TEST(a_list_must_exist_and_can_only_be_read)
{
    cg_scores *list = open_list(BYTES("Red,7"), NULL, 0);
    ck_assert_int_eq(cg_scores_get_kind(list), CG_SCORES_LIST);
    assert_status(cg_scores_add_high_score(list, 500, NULL), CG_UNSUPPORTED);
    assert_status(cg_scores_prepare(list, NULL), CG_UNSUPPORTED);
    remove("list");
    assert_holds(list, "io_error");
    cg_scores_free(list);

    cg_error *error;
    assert_status(cg_scores_open_for_import(&list, "missing.txt", 0, &error), CG_IO_ERROR);
    assert_says(error, "missing.txt: there is no such file");
    ck_assert_ptr_null(list);
    assert_status(cg_scores_open_for_import(&list, "list", (cg_date_order)3, NULL),
                  CG_INVALID_ARGUMENT);
    assert_status(cg_scores_open_for_import(NULL, "list", 0, NULL), CG_INVALID_ARGUMENT);
}
