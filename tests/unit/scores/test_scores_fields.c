/* A record's fields, and what every kind of repository does with them. */
#include "ledger.h"
#include "samples.h"

#include "core/random.h"
#include "core/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const sample whole = {.player = "Ada",
                             .score = 700,
                             .time = 1767225600,
                             .id = 0xABCDEF01,
                             .station = "Bar 2",
                             .rules = "suits=4 max-bet=200",
                             .history = "two\nlines\n",
                             .starting_balance = 500,
                             .practice = true};

TEST(a_record_has_only_the_fields_that_were_set)
{
    cg_record *plain = make_record((sample){.score = 700});
    cg_record *full = make_record(whole);
    for (cg_field field = CG_FIELD_TIME; field <= CG_FIELD_HISTORY; field++) {
        ck_assert(!cg_record_has(plain, field) && !cg_record_has(NULL, field));
        ck_assert(cg_record_has(full, field)); /* a final balance of 0 is still one */
    }
    ck_assert_str_eq(cg_field_name(CG_FIELD_FINAL_BALANCE), "final_balance");
    ck_assert_str_eq(cg_field_name(CG_FIELD_NONE), "");
    ck_assert_ptr_null(cg_record_get_text(full, CG_FIELD_TIME));
    ck_assert_int_eq(cg_record_get_number(full, CG_FIELD_PLAYER), 0);

    const char *station = cg_record_get_text(full, CG_FIELD_STATION);
    assert_ok(cg_record_set_text(full, CG_FIELD_PLAYER, station, NULL));
    assert_ok(cg_record_set_text(full, CG_FIELD_STATION, NULL, NULL));
    assert_ok(cg_record_set_text(full, CG_FIELD_RULES, "", NULL));
    ck_assert_str_eq(cg_record_get_text(full, CG_FIELD_PLAYER), "Bar 2");
    ck_assert(!cg_record_has(full, CG_FIELD_STATION) && !cg_record_has(full, CG_FIELD_RULES));
    cg_record_free(plain);
    cg_record_free(full);
}

TEST(a_bad_field_is_refused_with_its_cause_and_changes_nothing)
{
    enum { MOST = 4 << 20 };
    char *long_text = calloc(MOST + 2, 1);
    require(long_text);
    const char *end = (char *)memset(long_text, 'a', MOST + 1) + MOST + 1;
    const struct {
        cg_field field;
        const char *text, *cause;
    } texts[] = {
        {CG_FIELD_PLAYER, "", "the player's name \"\" is empty"},
        {CG_FIELD_PLAYER, end - 65, "longer than 64 bytes"},
        {CG_FIELD_PLAYER, " Ada", "starts or ends with a space"},
        {CG_FIELD_STATION, "Bar ", "starts or ends with a space"},
        {CG_FIELD_STATION, "a\033b", "\"a\\x1Bb\" has a control character"},
        {CG_FIELD_PLAYER, "a\302\205", "has a control character"},
        {CG_FIELD_PLAYER, "Gr\374n", "not valid UTF-8"},
        {CG_FIELD_ID, "abc", "32 hex digits"},
        {CG_FIELD_ID, "ABCDEF01ABCDEF01ABCDEF01ABCDEF01", "lower case"},
        {CG_FIELD_RULES, end - 256, "longer than 255 bytes"},
        {CG_FIELD_HISTORY, long_text, "longer than 4 MiB"},
        {CG_FIELD_HISTORY, "\377", "not valid UTF-8"},
    };
    cg_record *record = make_record(whole);
    cg_record *before = make_record(whole);
    cg_error *error;
    for (int i = 0; i < COUNT(texts); i++) {
        assert_status(cg_record_set_text(record, texts[i].field, texts[i].text, &error),
                      CG_INVALID_ARGUMENT);
        assert_says(error, texts[i].cause);
    }
    cg_record *other = make_record((sample){0});
    assert_status(cg_record_set_number(other, CG_FIELD_FINAL_BALANCE, 10, &error),
                  CG_INVALID_ARGUMENT);
    assert_says(error, "needs a starting balance");
    cg_record_free(other);
    const cg_status statuses[] = {
        cg_record_set_number(record, CG_FIELD_TIME, -1, NULL),
        cg_record_set_number(record, CG_FIELD_STARTING_BALANCE, CG_BANK_LIMIT + 1, NULL),
        cg_record_set_number(record, CG_FIELD_PLAYER, 1, NULL),
        cg_record_set_number(NULL, CG_FIELD_TIME, 1, NULL),
        cg_record_set_text(record, CG_FIELD_TIME, "1", NULL),
        cg_record_set_text(NULL, CG_FIELD_PLAYER, "Ada", NULL),
        cg_record_new(&other, CG_RECORD_NONE, 1, NULL),
        cg_record_new(NULL, CG_RECORD_WIN, 1, NULL),
        cg_records_add(NULL, record),
        cg_scores_add(NULL, record, NULL),
        cg_scores_add(NULL, NULL, NULL),
        cg_record_write_csv(NULL, true, NULL, 0, NULL),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        ck_assert_msg(statuses[i] == CG_INVALID_ARGUMENT, "call %d gave %d", i, statuses[i]);
    ck_assert(same_record(record, before, CG_FIELD_NONE));
    assert_ok(cg_record_set_text(record, CG_FIELD_PLAYER, end - 64, NULL));
    assert_ok(cg_record_set_text(record, CG_FIELD_HISTORY, end - MOST, NULL));
    cg_record_free(record);
    cg_record_free(before);
    free(long_text);
}

TEST_EACH(every_field_comes_back_but_from_text_which_keeps_only_the_player, ALL_KINDS)
{
    const sample samples[] = {
        whole,
        {.winner = CG_SIDE_COMPUTER, .time = 5, .player = "Zoë"},
        {.score = 9, .time = 6, .starting_balance = CG_BANK_LIMIT, .final_balance = CG_BANK_LIMIT},
    };
    cg_scores *scores = open_keeping(_i);
    add_sample(scores, samples[0]);
    add_samples(scores, samples + 1, COUNT(samples) - 1);
    cg_records *found = records_of(scores);
    ck_assert_uint_eq(cg_records_get_count(found), COUNT(samples));
    for (int i = 0; i < COUNT(samples); i++) {
        sample in_text = {
            .player = samples[i].player, .score = samples[i].score, .winner = samples[i].winner};
        cg_record *expected = make_record(_i == TEXT ? in_text : samples[i]);
        ck_assert(same_record(cg_records_get(found, (size_t)i), expected, CG_FIELD_NONE));
        cg_record_free(expected);
    }
    cg_records_free(found);
    cg_scores_free(scores);
}

static void count_event(const cg_event *event, void *count)
{
    require(cg_record_has(cg_event_get_record(event), CG_FIELD_TIME));
    ++*(int *)count;
}

static void assert_repeats_give(cg_scores *scores, const char *expected, int events)
{
    const sample batch[] = {{.score = 2, .id = 2},
                            {.score = 1, .id = 1},
                            {.score = 2, .id = 2},
                            {.score = 3},
                            {.score = 3}};
    int heard = 0;
    assert_ok(cg_scores_listen(scores, count_event, &heard, NULL));
    add_sample(scores, batch[1]);
    add_sample(scores, batch[1]);
    add_samples(scores, batch, COUNT(batch));
    add_samples(scores, batch, 2);
    assert_holds(scores, expected);
    ck_assert_int_eq(heard, events);
    cg_scores_free(scores);
}

#define WITH_REPEATS "1,1,2,1,2,3,3,2,1"

TEST_EACH(an_id_is_stored_and_announced_once_except_in_text, ALL_KINDS)
{
    assert_repeats_give(open_keeping(_i), _i == TEXT ? WITH_REPEATS : "1,2,3,3",
                        _i == TEXT ? 9 : 4);
}

TEST(a_custom_repository_is_spared_repeats_only_if_it_can_look_up_ids)
{
    assert_repeats_give(open_archive(false, true), "1,2,3,3", 4);
    assert_repeats_give(open_archive(true, false), WITH_REPEATS, 9);
}

TEST(a_custom_repository_from_release_1_0_takes_new_records_without_their_fields)
{
    static ledger book;
    cg_scores *scores;
    assert_ok(
        cg_scores_new_custom(&scores, &full_ledger, offsetof(cg_scores_backend, has_id), &book));
    add_sample(scores, whole);
    assert_holds(scores, "700");
    cg_scores_free(scores);
}

static size_t offered;

static cg_status refuse_one(void *context, const cg_record *record, cg_error **error)
{
    (void)record, (void)error;
    offered++;
    return *(cg_status *)context;
}

static cg_status refuse_all(void *context, const cg_records *records, cg_error **error)
{
    (void)error;
    offered += cg_records_get_count(records);
    return *(cg_status *)context;
}

TEST(a_repository_that_keeps_failing_is_not_offered_every_unsaved_score_each_game)
{
    enum { GAMES = 2000 };
    cg_status answer = CG_BUSY;
    cg_scores_backend backend = {
        .add = refuse_one, .add_all = refuse_all, .visit = plain_ledger.visit};
    cg_scores *scores;
    cg_highlow *game;
    assert_ok(cg_scores_new_custom(&scores, &backend, sizeof backend, &answer));
    assert_ok(cg_highlow_new(&game));
    assert_ok(cg_highlow_set_scores(game, scores));
    offered = 0;
    for (int i = 0; i < GAMES; i++)
        require(cg_highlow_begin(game) == CG_OK && cg_highlow_reset(game) == CG_OK);
    ck_assert_uint_lt(offered, (size_t)20 * GAMES);
    offered = 0;
    answer = CG_OK;
    assert_ok(cg_highlow_store_scores(game, NULL));
    ck_assert_uint_eq(offered, GAMES);
    cg_highlow_free(game);
    cg_scores_free(scores);
}

/* Mostly made of what the formats give a meaning to. */
static void make_name(cgi_random *random, char name[65])
{
    static const char *const pieces[] = {",",
                                         ";",
                                         "\"",
                                         "'",
                                         "#",
                                         " ",
                                         "=",
                                         "+",
                                         "-",
                                         "@",
                                         "|",
                                         ":",
                                         "$",
                                         ".",
                                         "0",
                                         "7",
                                         "500",
                                         "e",
                                         "A",
                                         "\302\240",
                                         "\357\273\277",
                                         "\357\277\275",
                                         "\342\200\234",
                                         "🂡",
                                         "winner",
                                         "sep=",
                                         "NaN",
                                         "#N/A",
                                         "TRUE",
                                         "May",
                                         "score"};
    name[0] = '\0';
    for (unsigned left = 1 + cgi_random_below(random, cgi_random_below(random, 4) ? 4 : 60);
         left > 0; left--) {
        char any[CGI_UTF8_LONGEST + 1] = "";
        uint32_t character =
            0x20 + cgi_random_below(random, 1U << (7 + cgi_random_below(random, 14)));
        if (!cgi_is_control(character) && (character < 0xD800 || character >= 0xE000))
            cgi_utf8_encode(character, any);
        const char *piece =
            cgi_random_below(random, 4) ? pieces[cgi_random_below(random, COUNT(pieces))] : any;
        if (strlen(name) + strlen(piece) <= 64)
            memcpy(name + strlen(name), piece, strlen(piece) + 1);
    }
}

enum { NAMES = 3000 };

static cg_scores *open_named_records(void)
{
    cgi_random random = cgi_random_from_seed(12);
    cg_scores *scores;
    assert_ok(cg_scores_new_memory(&scores));
    for (int i = 0; i < NAMES; i++) {
        char name[65];
        do
            make_name(&random, name);
        while (!*name || *name == ' ' || name[strlen(name) - 1] == ' ');
        add_sample(scores,
                   (sample){.player = name, .score = (int64_t)i * 10, .winner = (cg_side)(i % 3)});
    }
    return scores;
}

static void assert_same_records(cg_scores *found, cg_scores *expected, cg_field except)
{
    cg_records *a = records_of(found);
    cg_records *b = records_of(expected);
    ck_assert_uint_eq(cg_records_get_count(a), cg_records_get_count(b));
    for (size_t i = 0; i < cg_records_get_count(b); i++) {
        if (!same_record(cg_records_get(a, i), cg_records_get(b, i), except))
            ck_abort_msg("[%s] came back as [%s]",
                         cg_record_get_text(cg_records_get(b, i), CG_FIELD_PLAYER),
                         cg_record_get_text(cg_records_get(a, i), CG_FIELD_PLAYER));
    }
    cg_records_free(a);
    cg_records_free(b);
}

/* Whichever of the two a spreadsheet parts cells by. */
static void assert_no_formula(const char *text)
{
    bool in_quotes = false;
    for (const char *at = text; *at; at++) {
        if (!in_quotes && strchr(",;\n", *at) && at[1])
            require(!strchr("=+-@", at[at[1] == '"' ? 2 : 1]));
        in_quotes ^= *at == '"';
    }
}

TEST_EACH(any_name_comes_back_from_every_repository_and_from_utf16, ALL_KINDS + 2)
{
    cg_scores *named = open_named_records();
    cg_scores *scores =
        _i < ALL_KINDS ? open_keeping(_i) : open_text(text_bytes(_i % 2 ? "\377\376" : "\376\377"));
    assert_ok(import_from(named, scores, NULL, NULL));
    assert_same_records(scores, named, CG_FIELD_TIME);
    if (cg_scores_get_kind(scores) == CG_SCORES_TEXT) {
        cg_scores *source;
        assert_ok(cg_scores_open_for_import(&source, SCORES, CG_DATE_ORDER_NONE, NULL));
        assert_same_records(source, named, CG_FIELD_TIME);
        cg_scores_free(source);
    }
    if (_i == TEXT)
        assert_no_formula(read_file(SCORES).at);
    cg_scores_free(scores);
    cg_scores_free(named);
}

static bool write_row(const cg_record *record, void *file)
{
    char row[1024];
    require(cg_record_write_csv(record, true, row, sizeof row, NULL) == CG_OK);
    return fputs(row, file) >= 0;
}

static void write_csv(cg_scores *scores)
{
    write_file("scores.csv", text_bytes(cg_csv_header(true)));
    FILE *file = fopen("scores.csv", "ab");
    require(file);
    assert_ok(cg_scores_visit(scores, write_row, file, NULL));
    require(fclose(file) == 0);
}

TEST(any_name_and_every_field_but_the_history_comes_back_from_csv_and_none_is_a_formula)
{
    cg_scores *named = open_named_records();
    cg_scores *source;
    add_sample(named, whole);
    add_sample(
        named,
        (sample){.id = 0x1234E567, .station = "=A1", .rules = "-1, \"x\"", .time = 253402300799});
    write_csv(named);
    assert_no_formula(read_file("scores.csv").at);
    assert_ok(cg_scores_open_for_import(&source, "scores.csv", CG_DATE_ORDER_NONE, NULL));
    assert_same_records(source, named, CG_FIELD_HISTORY);
    cg_scores_free(source);
    cg_scores_free(named);
}

/* What the stored samples hold. Every later release must read them: never make them again. */
static cg_scores *open_stored_records(void)
{
    const sample samples[] = {
        whole,
        {.winner = CG_SIDE_PLAYER,
         .player = "Lee, \"Zoë\" #1",
         .time = 1767229200,
         .id = 0x1234E567},
        {.score = 1500, .player = "=1+1", .time = 1767232800, .station = "007"},
        {.score = 20, .player = "true", .time = 1767236400},
        {.score = 500, .time = 1767240000, .starting_balance = 500, .final_balance = 190},
    };
    cg_scores *scores;
    assert_ok(cg_scores_new_memory(&scores));
    add_samples(scores, samples, COUNT(samples));
    return scores;
}

TEST(named_text_and_full_csv_are_written_as_their_stored_samples)
{
    cg_scores *records = open_stored_records();
    cg_scores *text = open_kind(TEXT);
    assert_ok(import_from(records, text, NULL, NULL));
    ck_assert(file_holds(SCORES, read_file(SAMPLES "/lists/own-named.txt")));
    assert_holds(text, "Ada=700,Lee, \"Zoë\" #1=player,=1+1=1500,true=20,500");
    write_csv(records);
    ck_assert(file_holds("scores.csv", read_file(SAMPLES "/lists/own-full.csv")));
    cg_scores_free(text);
    cg_scores_free(records);
}

TEST_EACH(the_stored_csv_is_read_whole_and_so_is_libreoffices_copy_of_it, 2)
{
    cg_scores *records = open_stored_records();
    cg_scores *source;
    const char *path =
        _i ? SAMPLES "/lists/own-full-libreoffice.csv" : SAMPLES "/lists/own-full.csv";
    assert_ok(cg_scores_open_for_import(&source, path, CG_DATE_ORDER_NONE, NULL));
    assert_same_records(source, records, CG_FIELD_HISTORY);
    cg_scores_free(source);
    cg_scores_free(records);
}
