/* A game that is kept in a file. */
#include "game/save_file.h"
#include "scores/repositories.h"
#include "tables.h"

#include <stdio.h>
#include <string.h>

/* A repository that notes the game's file as each record comes. */
static struct {
    cg_status failure;
    text_of file;
} till;

static cg_status add(void *context, const cg_record *record, cg_error **error)
{
    (void)context, (void)record;
    snprintf(till.file.text, sizeof till.file.text, "%s", read_file("game.txt").at);
    return till.failure ? cg_error_set(error, till.failure, "shut") : CG_OK;
}

static cg_status visit(void *context, cg_sink *sink, cg_error **error)
{
    (void)context, (void)sink, (void)error;
    return CG_OK;
}

static cg_game *at_the_till(cg_game *game)
{
    cg_scores *scores;
    assert_ok(cg_scores_new_custom(&scores, &(cg_scores_backend){.add = add, .visit = visit},
                                   sizeof(cg_scores_backend), NULL));
    assert_ok(cg_game_set_scores(game, scores));
    cg_scores_free(scores);
    return game;
}

static void check_file(const cg_event *event, void *game)
{
    (void)event;
    text_of save = saved_game(game);
    cg_game *kept;
    assert_ok(cgi_save_file_peek(&kept, "game.txt", NULL));
    assert_text(saved_game(kept), save.text);
    cg_game_free(kept);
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
    ck_assert_ptr_nonnull(strstr(till.file.text, "\nwith id "));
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
    ck_assert_ptr_null(game);
    assert_error_starts(error, start);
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

TEST(an_address_is_refused_as_a_files_name_and_not_repeated)
{
    cg_error *errors[2];
    cg_game *game;
    enter_scratch_folder();
    assert_status(cg_game_resume(&game, "postgresql://u:hunter2@h/db", &errors[0]),
                  CG_INVALID_ARGUMENT);
    game = new_game("high-or-low", "", NULL);
    assert_status(cg_game_keep_in_file(game, "host=h password=hunter2", &errors[1]),
                  CG_INVALID_ARGUMENT);
    for (int i = 0; i < 2; i++) {
        ck_assert(!strstr(cg_error_get_message(errors[i]), "hunter2") &&
                  !cg_error_get_path(errors[i]));
        cg_error_free(errors[i]);
    }
    ck_assert_int_eq(count_files(), 0);
    cg_game_free(game);
}

static void play_on(cg_game *game, unsigned choice)
{
    cg_command command = cg_game_command_at(game, choice % 6);
    if (command != CG_COMMAND_EXIT && (command != CG_COMMAND_RESET || choice % 5 == 0))
        cg_game_run(game, command, "10", 2, NULL);
}

TEST_EACH(the_file_gives_back_the_game_after_every_move_from_any_source, 8)
{
    enter_scratch_folder_in_memory();
    cg_game *game = new_game(cg_game_name_at((size_t)_i % 2), "",
                             _i / 2 == 1 ? "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS" : NULL);
    require(_i / 2 != 2 || cg_game_set_seed(game, 7) == CG_OK);
    require(_i / 2 != 3 || cg_game_set_fair(game, NULL) == CG_OK);
    assert_ok(cg_game_keep_history(game, _i != 0));
    assert_ok(cg_game_keep_in_file(game, "game.txt", NULL));
    cgi_random random = cgi_random_from_seed((uint64_t)_i);
    for (int step = 1; step <= 200; step++) {
        play_on(game, cgi_random_below(&random, 30));
        check_file(NULL, game);
        if (step % 50 == 0) {
            cg_game_free(game);
            assert_ok(cg_game_resume(&game, "game.txt", NULL));
        }
    }
    cg_game_free(game);
}

static cg_game *kept_after(const char *moves)
{
    enter_scratch_folder();
    cg_game *game = new_game("high-or-low", "", "7S KS 2S 9S");
    assert_ok(cg_game_keep_history(game, true));
    assert_ok(cg_game_keep_in_file(game, "game.txt", NULL));
    play_moves(game, moves);
    return game;
}

TEST(a_move_only_adds_itself_to_the_file)
{
    cg_game *game = kept_after("begin");
    text_of expected =
        edited(read_file("game.txt").at, "\nend\n", "\nend\nbet 100\nend\nhigher KS\nend\n");
    play_moves(game, "100 higher");
    assert_ok(cg_game_store_scores(game, NULL));
    ck_assert_str_eq(read_file("game.txt").at, expected.text);
    cg_game_free(game);
}

static const bytes torn_lines[] = {LITERAL("b"), LITERAL("bet 10"), LITERAL("bet 100\nen"),
                                   LITERAL("\0\0\0\0"), LITERAL("\0\0\0 100\nend\n")};

TEST_EACH(a_move_that_a_crash_cut_short_was_never_made, COUNT(torn_lines))
{
    cg_game *game = kept_after("begin 100 higher");
    text_of before = saved_game(game);
    cg_game_free(game);
    append_to_file("game.txt", torn_lines[_i]);
    assert_ok(cg_game_resume(&game, "game.txt", NULL));
    assert_text(saved_game(game), before.text);
    play_moves(game, "50 lower");
    check_file(NULL, game);
    cg_game_free(game);
}

TEST(a_file_that_has_lost_its_last_line_end_keeps_its_last_move)
{
    cg_game *game = kept_after("begin 100 higher");
    bytes text = read_file("game.txt");
    cg_game_free(game);
    write_file("game.txt", (bytes){text.at, text.size - 1});
    assert_ok(cg_game_resume(&game, "game.txt", NULL));
    ck_assert_int_eq(cg_game_get_phase(game), CG_PHASE_REVEALED);
    cg_game_free(game);
}

TEST(a_line_that_is_no_move_of_the_running_game_is_refused)
{
    cg_game_free(kept_after("begin 100"));
    text_of text = edited(read_file("game.txt").at, "bet 100\n", "bet 100\nend\nreset\n");
    write_file("game.txt", text_bytes(text.text));
    assert_not_resumed("game.txt", CG_BAD_FORMAT, "game.txt:19: only the moves of a running game");
}

TEST(a_game_can_let_go_of_its_file_and_another_take_it_up)
{
    cg_game *other;
    cg_game *game = kept_after("begin 100");
    ck_assert_ptr_nonnull(strstr(cg_game_get_file(game), "game.txt"));
    assert_ok(cg_game_release_file(game, NULL));
    ck_assert_ptr_null(cg_game_get_file(game));
    play_moves(game, "exit");
    assert_ok(cg_game_release_file(game, NULL));
    assert_ok(cg_game_resume(&other, "game.txt", NULL));
    ck_assert_int_eq(cg_game_get_phase(other), CG_PHASE_GUESSING);
    cg_game_free(game);
    cg_game_free(other);
}

TEST(the_file_says_where_its_scores_go_and_they_wait_there_for_that_repository)
{
    cg_scores *scores;
    cg_game *game = kept_after("begin 100");
    ck_assert_ptr_null(cg_game_get_scores_path(game));
    assert_ok(cg_scores_open(&scores, ON_POSIX ? "50% of\n \xFF" : "50% of it", NULL));
    assert_ok(cg_game_set_scores(game, scores));
    text_of save = saved_game(game);
    ck_assert_ptr_null(strstr(save.text, "scores"));
    cg_game_free(game);

    assert_ok(cg_game_resume(&game, "game.txt", NULL));
    assert_ok(cg_game_set_scores(game, NULL));
    ck_assert_pstr_eq(cg_game_get_scores_path(game), cg_scores_get_path(scores));
    ck_assert(!cg_game_can_undo(game));
    play_moves(game, "higher");
    assert_status(cg_game_leave(game, NULL), CG_NOT_AVAILABLE);
    cg_game_free(game);

    assert_ok(cg_game_resume(&game, "game.txt", NULL));
    ck_assert_pstr_eq(cg_game_get_scores_path(game), cg_scores_get_path(scores));
    assert_ok(cg_game_set_scores(game, scores));
    assert_ok(cg_game_leave(game, NULL));
    assert_holds(scores, "700");
    ck_assert_int_eq(count_files(), 1);
    cg_game_free(game);
    cg_scores_free(scores);
}

TEST(the_stored_kept_file_loads_whole)
{
    text_of stored = sample("formats/high-or-low-v3-kept.txt");
    cg_game *game = loaded_game(stored.text);
    ck_assert_str_eq(cg_game_get_scores_path(game), "/srv/card room/100%.txt");
    ck_assert_str_eq(cg_game_get_player(game), "Ada");
    ck_assert_str_eq(cg_game_get_station(game), "bar");
    ck_assert_int_eq(cg_highlow_get_balance(cg_game_as_highlow(game)), 700);
    ck_assert_int_eq(cg_highlow_get_bet(cg_game_as_highlow(game)), 30);
    play_moves(game, "exit");
    const cg_records *unsaved = cg_game_get_unsaved(game);
    ck_assert_int_eq(cg_record_get_number(cg_records_get(unsaved, 0), CG_FIELD_WAGERED), 150);
    ck_assert_int_eq(cg_record_get_number(cg_records_get(unsaved, 1), CG_FIELD_WAGERED), 100);
    ck_assert_str_eq(cg_record_get_text(cg_records_get(unsaved, 1), CG_FIELD_ID),
                     "1c8fe06c8db45b5e29a19b4edfdbf54a");
    cg_game_free(game);
}

TEST(peeking_at_what_is_no_game_says_why)
{
    cg_game *game;
    write_file("notes.txt", BYTES("milk\n"));
    assert_status(cgi_save_file_peek(&game, "notes.txt", NULL), CG_BAD_FORMAT);
    assert_status(cgi_save_file_peek(&game, "game.txt", NULL), CG_NOT_AVAILABLE);
    assert_status(cgi_save_file_peek(&game, ".", NULL), CG_BAD_FORMAT);
}

#if ON_POSIX
#include <sys/stat.h>
#include <unistd.h>

TEST_EACH(a_command_stands_and_says_so_when_its_file_cannot_be_written, 2)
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
    assert_status(cg_game_release_file(game, NULL), CG_IO_ERROR);
    require(rmdir("game.txt") == 0);
    if (_i == 0)
        play_moves(game, "10");
    else
        assert_ok(cg_game_release_file(game, NULL));
    check_file(NULL, game);
    cg_game_free(game);
}

TEST(a_file_that_was_removed_is_written_again_by_the_next_move)
{
    cg_game *game = kept_after("begin");
    require(unlink("game.txt") == 0);
    play_moves(game, "10");
    check_file(NULL, game);
    cg_game_free(game);
}

TEST(a_link_to_a_kept_file_is_the_same_file)
{
    cg_game *other;
    cg_game *game = kept_after("begin");
    require(symlink("game.txt", "soft") == 0 && link("game.txt", "hard") == 0);
    assert_status(cg_game_resume(&other, "soft", NULL), CG_BUSY);
    assert_status(cg_game_resume(&other, "hard", NULL), CG_BUSY);
    cg_game_free(game);
    require(unlink("hard") == 0);

    assert_ok(cg_game_resume(&game, "soft", NULL));
    assert_status(cg_game_resume(&other, "game.txt", NULL), CG_BUSY);
    play_moves(game, "10");
    check_file(NULL, game);
    play_moves(game, "exit");
    assert_status(cg_game_resume(&other, "game.txt", NULL), CG_NOT_AVAILABLE);
    cg_game_free(game);
}
#endif
