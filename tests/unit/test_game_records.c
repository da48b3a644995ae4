/* What a game puts in its record, and a game that is kept in a file. */
#include "scores/files.h"
#include "tables.h"

#include <stdio.h>
#include <string.h>

/* A repository that notes each record, with all its fields, and the game's file at that moment. */
static struct {
    cg_status failure;
    const char *watched;
    text_of file;
    cg_records *records;
} till;

static cg_status add(void *context, const cg_record *record, cg_error **error)
{
    (void)context;
    if (till.watched)
        snprintf(till.file.text, sizeof till.file.text, "%s", read_file(till.watched).at);
    return till.failure ? cg_error_set(error, till.failure, "shut")
                        : cg_records_add(till.records, record);
}

static cg_status visit(void *context, cg_sink *sink, cg_error **error)
{
    (void)context, (void)sink, (void)error;
    return CG_OK;
}

static cg_game *at_the_till(cg_game *game)
{
    cg_scores *scores;
    require(till.records || cg_records_new(&till.records) == CG_OK);
    assert_ok(cg_scores_new_custom(&scores, &(cg_scores_backend){.add = add, .visit = visit},
                                   sizeof(cg_scores_backend), NULL));
    assert_ok(cg_game_set_scores(game, scores));
    cg_scores_free(scores);
    return game;
}

static const char *text_in(size_t index, cg_field field)
{
    return cg_record_get_text(cg_records_get(till.records, index), field);
}

static int64_t number_in(size_t index, cg_field field)
{
    return cg_record_get_number(cg_records_get(till.records, index), field);
}

static void note_player(const cg_event *event, void *name)
{
    if (cg_event_get_kind(event) == CG_EVENT_SCORE_RECORDED)
        snprintf(name, 65, "%s", cg_record_get_text(cg_event_get_record(event), CG_FIELD_PLAYER));
}

TEST(a_record_takes_its_fields_when_its_game_ends_and_keeps_them_through_a_save)
{
    char heard[65] = "";
    cg_game *game = at_the_till(new_game("high-or-low", "max-bet 200", "7S KS 2S 3S"));
    assert_ok(cg_game_keep_history(game, true));
    assert_ok(cg_game_set_station(game, "bar", NULL));
    assert_ok(cg_game_set_player(game, "Ada  Grün", NULL));
    till.failure = CG_BUSY;
    play_moves(game, "begin 100 higher 50 higher reset");
    text_of save = saved_game(game);
    cg_game_free(game);

    game = at_the_till(loaded_game(save.text));
    till.failure = CG_OK;
    assert_ok(cg_game_set_player(game, "Bo", NULL));
    assert_ok(cg_game_listen(game, note_player, heard, NULL));
    play_moves(game, "begin exit");
    ck_assert_str_eq(heard, "Bo");
    ck_assert_str_eq(text_in(0, CG_FIELD_PLAYER), "Ada  Grün");
    ck_assert_str_eq(text_in(0, CG_FIELD_RULES), "max-bet=200");
    ck_assert_str_eq(text_in(0, CG_FIELD_HISTORY),
                     "cardgames history 1\ngame high-or-low\nmax-bet 200\nbegin 7S\nbet "
                     "100\nhigher KS\nbet 50\nhigher 2S\nreset\nend\n");
    ck_assert_int_eq(number_in(0, CG_FIELD_STARTING_BALANCE), 500);
    ck_assert_int_eq(number_in(0, CG_FIELD_FINAL_BALANCE), 650);
    ck_assert_str_eq(text_in(1, CG_FIELD_STATION), "bar");
    ck_assert_str_ne(text_in(0, CG_FIELD_ID), text_in(1, CG_FIELD_ID));
    cg_game_free(game);

    const char *history = text_in(0, CG_FIELD_HISTORY);
    int moves = 0;
    assert_ok(cg_game_new_replay(&game, history, strlen(history), NULL));
    while (cg_game_replay_move(game, NULL) == CG_OK)
        moves++;
    ck_assert_int_eq(moves, 6);
    cg_game_free(game);
}

TEST(a_bad_name_is_refused_and_null_removes_one)
{
    cg_game *game = new_game("stick-or-twist", "", NULL);
    assert_ok(cg_game_set_player(game, "Ada", NULL));
    assert_status(cg_game_set_player(game, "Bo\n", NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_game_set_station(game, "", NULL), CG_INVALID_ARGUMENT);
    assert_ok(cg_game_set_player(game, cg_game_get_player(game), NULL));
    ck_assert_str_eq(cg_game_get_player(game), "Ada");
    assert_ok(cg_game_set_player(game, NULL, NULL));
    ck_assert(!cg_game_get_player(game) && !cg_game_get_station(game));
    cg_game_free(game);
}

TEST(a_save_that_ends_the_same_way_has_the_same_id_and_any_other_ending_or_a_clone_has_not)
{
    static const char *const endings[] = {"exit", "reset", "higher exit", "lower exit"};
    cg_game *game = new_game("high-or-low", "", "7S KS");
    play_moves(game, "begin 100");
    text_of save = saved_game(at_the_till(game));
    for (int i = 0; i < COUNT(endings); i++) {
        cg_game *loaded = at_the_till(loaded_game(save.text));
        play_moves(loaded, endings[i]);
        cg_game_free(loaded);
    }
    cg_game *clone;
    assert_ok(cg_game_clone(&clone, game, CG_CLONE_SAME_SOURCE));
    play_moves(at_the_till(clone), "exit");
    ck_assert_str_eq(text_in(0, CG_FIELD_ID), text_in(1, CG_FIELD_ID));
    for (size_t other = 2; other < 5; other++)
        ck_assert_int_ne(strncmp(text_in(0, CG_FIELD_ID), text_in(other, CG_FIELD_ID), 8), 0);
    cg_game_free(game);
    cg_game_free(clone);
}

TEST(the_stored_save_keeps_the_id_of_its_ending)
{
    text_of save = sample("formats/high-or-low-v2.txt");
    cg_game *game = at_the_till(loaded_game(save.text));
    assert_ok(cg_game_leave(game, NULL));
    ck_assert_str_eq(text_in(0, CG_FIELD_ID), "985cf599dd2d184cb27406f2f6004cf2");
    ck_assert_str_eq(text_in(1, CG_FIELD_ID), "7b38fd50047da75d2d1c40da2a292e32");
    cg_game_free(game);
}

TEST_EACH(a_game_is_practice_if_at_any_point_it_was_seeded_undone_or_said_to_be, 4)
{
    cg_game *game = new_game("high-or-low", "", NULL);
    assert_ok(cg_game_keep_history(game, _i == 2));
    play_moves(game, "begin 10");
    require(_i != 1 || cg_game_set_seed(game, 1) == CG_OK);
    require(_i != 2 || cg_game_undo(game) == CG_OK);
    assert_ok(cg_game_set_practice(game, _i == 3));
    assert_ok(cg_game_set_practice(game, false));
    assert_ok(cg_game_set_unseeded(game));
    text_of save = saved_game(game);
    cg_game_free(game);
    game = at_the_till(loaded_game(save.text));
    ck_assert_int_eq(cg_game_is_practice(game), _i > 0);
    play_moves(game, "reset begin exit");
    ck_assert_int_eq(number_in(0, CG_FIELD_PRACTICE), _i > 0);
    ck_assert_int_eq(number_in(1, CG_FIELD_PRACTICE), 0);
    cg_game_free(game);
}

static void check_file(const cg_event *event, void *game)
{
    (void)event;
    text_of save = saved_game(game);
    require(file_holds("game.txt", text_bytes(save.text)));
}

TEST(a_kept_game_is_in_its_file_before_each_event_and_resumes_from_it)
{
    cg_game *other;
    enter_scratch_folder();
    cg_game *game = new_game("high-or-low", "", "7S KS");
    assert_ok(cg_game_keep_history(game, true));
    assert_status(cg_game_resume(&other, "game.txt", NULL), CG_NOT_AVAILABLE);
    assert_ok(cg_game_keep_in_file(game, "game.txt", NULL));
    assert_status(cg_game_keep_in_file(game, "second.txt", NULL), CG_NOT_AVAILABLE);
    assert_ok(cg_game_listen(game, check_file, game, NULL));
    play_moves(game, "begin 100 lower");
    assert_ok(cg_game_undo(game));
    assert_status(cg_game_resume(&other, "game.txt", NULL), CG_BUSY);
    cg_game_free(game);

    other = new_game("high-or-low", "", NULL);
    assert_status(cg_game_keep_in_file(other, "game.txt", NULL), CG_NOT_AVAILABLE);
    cg_game_free(other);
    assert_ok(cg_game_resume(&game, "game.txt", NULL));
    play_moves(game, "higher");
    ck_assert_int_eq(cg_highlow_get_balance(cg_game_as_highlow(game)), 700);
    play_moves(game, "exit");
    ck_assert_int_eq(count_files(), 0);
    cg_game_free(game);
}

TEST(an_ended_games_record_is_in_its_file_until_it_is_stored)
{
    enter_scratch_folder();
    cg_game *game = at_the_till(new_game("high-or-low", "", "7S"));
    assert_ok(cg_game_keep_in_file(game, "game.txt", NULL));
    till.watched = "game.txt";
    till.failure = CG_BUSY;
    play_moves(game, "begin");
    assert_status(cg_game_leave(game, NULL), CG_BUSY);
    cg_game_free(game);

    till.failure = CG_OK;
    assert_ok(cg_game_resume(&game, "game.txt", NULL));
    assert_ok(cg_game_store_scores(at_the_till(game), NULL));
    ck_assert_int_eq(count_files(), 0);
    cg_game_free(game);

    game = at_the_till(new_game("high-or-low", "", "7S"));
    assert_ok(cg_game_keep_in_file(game, "game.txt", NULL));
    play_moves(game, "begin reset");
    ck_assert_ptr_nonnull(strstr(till.file.text, text_in(1, CG_FIELD_ID)));
    ck_assert_ptr_null(strstr(read_file("game.txt").at, "unsaved"));
    cg_game_free(game);
}

TEST(a_kept_games_file_follows_its_setters_and_is_never_its_repository)
{
    cg_scores *scores;
    enter_scratch_folder();
    cg_game *game = new_game("high-or-low", "", NULL);
    assert_ok(cg_scores_open(&scores, "./game.txt", NULL));
    assert_ok(cg_game_keep_in_file(game, "game.txt", NULL));
    assert_status(cg_game_set_scores(game, scores), CG_INVALID_ARGUMENT);
    assert_ok(cg_game_set_option(game, "suits", "4", NULL));
    check_file(NULL, game);
    assert_ok(cg_game_set_seed(game, 1));
    check_file(NULL, game);
    assert_ok(cg_game_set_player(game, "Ada", NULL));
    check_file(NULL, game);
    assert_ok(cg_game_set_practice(game, true));
    check_file(NULL, game);
    assert_ok(cg_game_keep_history(game, true));
    check_file(NULL, game);
    assert_ok(cg_game_leave(game, NULL));
    cg_game_free(game);

    game = new_game("high-or-low", "", NULL);
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_ok(cg_game_set_scores(game, scores));
    assert_status(cg_game_keep_in_file(game, "game.txt", NULL), CG_INVALID_ARGUMENT);
    write_file("other.lock", BYTES("precious"));
    assert_status(cg_game_keep_in_file(game, "other", NULL), CG_BAD_FORMAT);
    ck_assert(file_holds("other.lock", BYTES("precious")) && count_files() == 2);
    cg_game_free(game);
    cg_scores_free(scores);
}

static void assert_not_resumed(const char *path, cg_status status, const char *start)
{
    cg_game *game;
    cg_error *error;
    assert_status(cg_game_resume(&game, path, &error), status);
    const char *message = cg_error_get_message(error);
    ck_assert_msg(!game && strstr(message, start) == message, "%s", message);
    cg_error_free(error);
}

TEST(a_file_that_holds_something_else_is_named_and_left_alone)
{
    write_file("notes.txt", BYTES("\nmilk\n"));
    assert_not_resumed("notes.txt", CG_BAD_FORMAT,
                       "notes.txt:2: expected \"cardgames\" but found \"milk\"");
    assert_not_resumed("no/game.txt", CG_IO_ERROR, "no/game.txt: cannot keep a game here: ");
    assert_not_resumed(".", CG_BAD_FORMAT, ".: this is not a saved game: it is not a regular file");
    ck_assert(file_holds("notes.txt", BYTES("\nmilk\n")) && count_files() == 1);
}

#if ON_POSIX
#include <sys/stat.h>
#include <unistd.h>

TEST(a_command_stands_and_says_so_when_its_file_cannot_be_written)
{
    text_of log = {0};
    enter_scratch_folder();
    cg_game *game = new_game("high-or-low", "", "7S");
    assert_ok(cg_game_keep_in_file(game, "game.txt", NULL));
    assert_ok(cg_game_listen(game, log_event, &log, NULL));
    require(unlink("game.txt") == 0 && mkdir("game.txt", 0700) == 0);
    play_moves(game, "begin");
    ck_assert_ptr_nonnull(strstr(log.text, "card_dealt: left 7S save_failed: "));
    ck_assert_ptr_nonnull(strstr(log.text, "game.txt: cannot save the game"));
    require(rmdir("game.txt") == 0);
    play_moves(game, "10");
    check_file(NULL, game);
    cg_game_free(game);
}
#endif
