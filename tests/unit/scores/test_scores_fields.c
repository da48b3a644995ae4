/* A record's fields, and what every kind of repository does with them. */
#include "ledger.h"
#include "samples.h"

#include "core/random.h"
#include "core/utf8.h"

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
                             .wagered = 1200,
                             .player_corrected = 1767225700,
                             .void_corrected = 1767225800,
                             .practice = true,
                             .is_void = true};

TEST(a_record_has_only_the_fields_that_were_set)
{
    cg_record *plain = make_record((sample){.score = 700});
    cg_record *full = make_record(whole);
    for (cg_field field = CG_FIELD_TIME; field <= CG_FIELD_VOID_CORRECTED; field++) {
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
    assert_status(cg_record_set_number(other, CG_FIELD_WAGERED, 10, &error), CG_INVALID_ARGUMENT);
    assert_says(error, "needs a starting balance");
    cg_record_free(other);
    const cg_status statuses[] = {
        cg_record_set_number(record, CG_FIELD_TIME, -1, NULL),
        cg_record_set_number(record, CG_FIELD_STARTING_BALANCE, CG_BANK_LIMIT + 1, NULL),
        cg_record_set_number(record, CG_FIELD_WAGERED, CG_BANK_LIMIT + 1, NULL),
        cg_record_set_number(record, CG_FIELD_VOID_CORRECTED, -1, NULL),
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

TEST(names_are_the_same_but_for_letter_case_and_the_kind_of_space)
{
    static const char *const same[][2] = {{"Ada", "aDA"},
                                          {"Zoë", "ZOË"},
                                          {"Ольга", "ОЛЬГА"},
                                          {"Ann Lee", "ann\302\240lee"},
                                          {"Ann\343\200\200Lee", "Ann\342\200\211Lee"},
                                          {"\377", "\377"},
                                          {NULL, NULL}};
    static const char *const different[][2] = {{"Ada", "Adam"},       {"Zoë", "Zoe"},
                                               {"Ann Lee", "AnnLee"}, {"Ann Lee", "Ann  Lee"},
                                               {"\377", "\376"},      {"Ada", NULL}};
    for (int i = 0; i < COUNT(same); i++)
        ck_assert_msg(cg_name_is_same(same[i][0], same[i][1]), "pair %d", i);
    for (int i = 0; i < COUNT(different); i++) {
        ck_assert_msg(!cg_name_is_same(different[i][0], different[i][1]), "pair %d", i);
        ck_assert_msg(!cg_name_is_same(different[i][1], different[i][0]), "pair %d", i);
    }
}

TEST(a_name_that_is_shown_cannot_turn_the_line_around)
{
    char name[16] = "Zoë";
    char shown[32];
    size_t needed;
    cgi_utf8_encode(0x202E, name + strlen(name));
    assert_ok(cg_escape_text(name, shown, sizeof shown, NULL));
    ck_assert_str_eq(shown, "Zoë\\xE2\\x80\\xAE");
    assert_status(cg_escape_text(name, shown, 4, &needed), CG_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(needed, 17);
    assert_status(cg_escape_text(NULL, shown, sizeof shown, NULL), CG_INVALID_ARGUMENT);
}

TEST_EACH(every_field_comes_back_but_the_history_from_text, ALL_KINDS)
{
    const sample samples[] = {
        whole,
        {.winner = CG_SIDE_COMPUTER, .time = 5, .player = "Zoë", .id = 1},
        {.score = 9,
         .time = 6,
         .id = 2,
         .starting_balance = CG_BANK_LIMIT,
         .final_balance = CG_BANK_LIMIT,
         .wagered = CG_BANK_LIMIT},
    };
    cg_scores *scores = open_keeping(_i);
    add_sample(scores, samples[0]);
    add_samples(scores, samples + 1, COUNT(samples) - 1);
    cg_records *found = records_of(scores);
    ck_assert_uint_eq(cg_records_get_count(found), COUNT(samples));
    for (int i = 0; i < COUNT(samples); i++) {
        cg_record *expected = make_record(samples[i]);
        ck_assert(same_record(cg_records_get(found, (size_t)i), expected,
                              _i == TEXT ? CG_FIELD_HISTORY : CG_FIELD_NONE));
        cg_record_free(expected);
    }
    cg_records_free(found);
    cg_scores_free(scores);
}

TEST_EACH(one_record_added_twice_is_two_records_and_is_itself_given_no_id, ALL_KINDS)
{
    cg_scores *scores = open_keeping(_i);
    cg_record *record = make_record((sample){.score = 700});
    assert_ok(cg_scores_add(scores, record, NULL));
    assert_ok(cg_scores_add(scores, record, NULL));
    ck_assert(!cg_record_has(record, CG_FIELD_ID));
    cg_records *found = records_of(scores);
    ck_assert_uint_eq(cg_records_get_count(found), 2);
    ck_assert_str_ne(cg_record_get_text(cg_records_get(found, 0), CG_FIELD_ID),
                     cg_record_get_text(cg_records_get(found, 1), CG_FIELD_ID));
    cg_records_free(found);
    cg_record_free(record);
    cg_scores_free(scores);
}

/* Like a server whose answer is lost: it stores the batch, and reports a failure. */
static cg_status store_and_fail(void *scores, const cg_records *records, cg_error **error)
{
    for (size_t i = 0; i < cg_records_get_count(records); i++)
        require(cg_scores_add(scores, cg_records_get(records, i), error) == CG_OK);
    return CG_IO_ERROR;
}

TEST_EACH(a_batch_that_failed_keeps_its_ids_so_trying_again_doubles_nothing, ALL_KINDS)
{
    cg_scores *scores = open_keeping(_i);
    cg_scores *lossy;
    cg_scores_backend backend = plain_ledger;
    backend.add_all = store_and_fail;
    backend.destroy = NULL;
    assert_ok(cg_scores_new_custom(&lossy, &backend, sizeof backend, scores));
    cg_records *records = make_run(500, 3);
    assert_status(cg_scores_add_all(lossy, records, NULL), CG_IO_ERROR);
    assert_ok(cg_scores_add_all(scores, records, NULL));
    assert_holds_run(scores, 500, 3);
    cg_records_free(records);
    cg_scores_free(lossy);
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

TEST_EACH(an_id_is_stored_and_announced_once, ALL_KINDS)
{
    assert_repeats_give(open_keeping(_i), "1,2,3,3", 4);
}

TEST(a_custom_repository_is_spared_repeats_only_if_it_can_look_up_ids)
{
    assert_repeats_give(open_archive(false, true), "1,2,3,3", 4);
    assert_repeats_give(open_archive(true, false), "1,1,2,1,3,3,2,1", 8);
}

TEST(a_custom_repository_that_keeps_no_fields_takes_records_without_them)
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
    assert_same_records(scores, named, CG_FIELD_NONE);
    if (cg_scores_get_kind(scores) == CG_SCORES_TEXT) {
        cg_scores *source;
        assert_ok(cg_scores_open_for_import(&source, SCORES, CG_DATE_ORDER_NONE, NULL));
        assert_same_records(source, named, CG_FIELD_NONE);
        cg_scores_free(source);
    }
    if (_i == TEXT)
        assert_no_formula(read_file(SCORES).at);
    cg_scores_free(scores);
    cg_scores_free(named);
}

TEST(any_name_and_every_field_but_the_history_comes_back_from_csv_and_none_is_a_formula)
{
    cg_scores *named = open_named_records();
    add_sample(named, whole);
    add_sample(
        named,
        (sample){.id = 0x1234E567, .station = "=A1", .rules = "-1, \"x\"", .time = 253402300799});
    cg_scores *source = open_csv_of(named, "scores.csv");
    assert_no_formula(read_file("scores.csv").at);
    assert_same_records(source, named, CG_FIELD_HISTORY);
    cg_scores_free(source);
    cg_scores_free(named);
}
