/* Freeing a game without leaving it stands for a kill: both leave its copy unlocked. */
#include "platform/folders.h"
#include "scores/repositories.h"
#include "tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void set_variable(const char *name, const char *value)
{
#if ON_POSIX
    setenv(name, value, 1);
#else
    _putenv_s(name, value);
#endif
}

/* A house whose folders are in the scratch folder. `scores` is its setting, or NULL. */
static cg_house *house_at(const char *station, const char *scores)
{
    char here[1024];
    enter_scratch_folder();
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    for (cgi_folder folder = CGI_FOLDER_DATA; folder <= CGI_FOLDER_STATE; folder++)
        set_variable(cgi_folder_variable(folder), here);
    cg_house *house;
    assert_ok(cg_house_new(&house, NULL));
    assert_ok(cg_house_set_station(house, station, NULL));
    if (scores)
        assert_ok(cg_house_set(house, "general", "scores", scores, 0, NULL));
    return house;
}

static cgi_path_text state_file(const char *name)
{
    cgi_path_text path;
    ck_assert(cgi_folder_path(&path, CGI_FOLDER_STATE, name));
    ck_assert_int_eq(cgi_folder_make_above(path), 0);
    return path;
}

static cg_game *table_for(const cg_house *house, const char *player)
{
    cg_game *game;
    assert_ok(cg_house_new_game(house, &game, "high-or-low", NULL));
    assert_ok(cg_game_set_player(game, player, NULL));
    return game;
}

static cg_game *playing(cg_house *house, const char *player, const char *moves)
{
    cg_game *game = table_for(house, player);
    assert_ok(cg_house_start(house, game, NULL, NULL));
    play_moves(game, moves);
    return game;
}

static void leave(cg_house *house, cg_game *game)
{
    assert_ok(cg_house_leave(house, game, NULL));
    cg_game_free(game);
}

static uint64_t open_games(const cg_house *house)
{
    uint64_t count;
    assert_ok(cg_house_count_open_games(house, &count, NULL));
    return count;
}

static void assert_stored(const char *path, const char *expected)
{
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, path, NULL));
    assert_holds(scores, expected);
    cg_scores_free(scores);
}

static void assert_noted(const cg_house *house, const char *words)
{
    size_t i = 0;
    while (cg_house_note_at(house, i) && !strstr(cg_house_note_at(house, i), words))
        i++;
    ck_assert_msg(cg_house_note_at(house, i), "no note says \"%s\"", words);
}

/* The repository in that folder refuses everything while its folder is away. */
static void make_vault(void)
{
    ck_assert_int_eq(cgi_folder_make_above((cgi_path_text){"./vault/"}), 0);
}
static void begin_outage(void) { ck_assert_int_eq(rename("vault", "away"), 0); }
static void end_outage(void) { ck_assert_int_eq(rename("away", "vault"), 0); }

TEST(a_game_that_is_left_is_recorded_in_the_default_file_and_leaves_no_copy)
{
    cg_house *house = house_at(NULL, NULL);
    cg_game *game = playing(house, "Ada", "begin");
    ck_assert_uint_eq(open_games(house), 1);
    leave(house, game);
    ck_assert_ptr_null(cg_house_note_at(house, 0));
    ck_assert_uint_eq(open_games(house), 0);
    assert_stored("cardgames/high-scores.txt", "Ada=500");
    cg_scores *wins;
    assert_ok(cg_house_open_scores(house, &wins, "stick-or-twist", true, NULL));
    ck_assert_int_eq(cg_scores_get_kind(wins), HAS_SQLITE ? CG_SCORES_SQLITE : CG_SCORES_TEXT);
    cg_scores_free(wins);
    text_of path;
    assert_ok(cg_house_default_settings_path(path.text, sizeof path.text, NULL));
    ck_assert_ptr_nonnull(strstr(path.text, "settings.ini"));
    cg_house_free(house);
}

TEST(the_next_start_records_an_interrupted_game_under_its_own_player_and_repository)
{
    cg_house *before = house_at("bar", "first.txt");
    cg_game_free(playing(before, "Ada", "begin"));
    cg_house *house = house_at("bar", "second.txt");
    cg_game *game = playing(house, "Bo", "begin");
    assert_noted(house, "played by Ada");
    assert_stored("first.txt", "Ada=500");
    leave(house, game);
    assert_stored("second.txt", "Bo=500");
    cg_house_free(before);
    cg_house_free(house);
}

TEST(only_settle_ends_another_stations_game_and_nothing_ends_a_live_one)
{
    cg_house *bar = house_at("bar", "s.txt");
    cg_house *door = house_at("door", "s.txt");
    cg_game_free(playing(bar, "Ada", "begin"));
    cg_game *live = playing(door, "Bo", "begin");
    leave(door, playing(door, "Cy", ""));
    assert_stored("s.txt", "");
    ck_assert_uint_eq(open_games(door), 2);
    uint64_t recorded;
    assert_ok(cg_house_settle(door, false, &recorded, NULL));
    ck_assert_uint_eq(recorded, 1);
    leave(door, live);
    assert_stored("s.txt", "Ada=500,Bo=500");
    cg_house_free(bar);
    cg_house_free(door);
}

TEST(a_players_own_game_is_offered_back_and_nobody_elses)
{
    cg_house *house = house_at("bar", "s.txt");
    cg_house *elsewhere = house_at("bar", "other.txt");
    cg_game_free(playing(house, "Ada", "begin 100"));
    cg_game *ada = table_for(house, "ADA"), *bo = table_for(house, "Bo"), *found;
    assert_status(cg_house_find_interrupted(house, &found, bo), CG_NOT_AVAILABLE);
    assert_status(cg_house_find_interrupted(elsewhere, &found, ada), CG_NOT_AVAILABLE);
    assert_ok(cg_house_find_interrupted(house, &found, ada));
    assert_ok(cg_house_start(house, found, NULL, NULL));
    ck_assert_int_eq(cg_game_get_phase(found), CG_PHASE_GUESSING);
    ck_assert_uint_eq(open_games(house), 1);
    leave(house, found);
    assert_stored("s.txt", "Ada=500");
    assert_ok(cg_game_set_seed(ada, 1));
    assert_status(cg_house_find_interrupted(house, &found, ada), CG_NOT_AVAILABLE);
    cg_game_free(ada);
    cg_game_free(bo);
    cg_house_free(house);
    cg_house_free(elsewhere);
}

TEST_EACH(practice_and_unusual_rules_are_recorded_only_in_a_repository_named_outright, 4)
{
    bool is_named = _i & 1, is_seeded = _i & 2;
    cg_house *house = house_at(NULL, "s.txt");
    if (is_named)
        assert_ok(cg_house_set_scores_path(house, "s.txt", NULL));
    cg_game *game = table_for(house, NULL);
    assert_ok(is_seeded ? cg_game_set_seed(game, 1) : cg_game_set_rules(game, "max-bet=200", NULL));
    cg_scores *scores;
    assert_ok(cg_house_start(house, game, &scores, NULL));
    ck_assert_int_eq(scores != NULL, is_named);
    ck_assert_int_eq(cg_game_is_practice(game), is_seeded || !is_named);
    play_moves(game, "begin");
    ck_assert_int_eq(cg_game_can_undo(game), !is_named);
    leave(house, game);
    assert_stored("s.txt", is_named ? "500" : "");
    cg_scores_free(scores);
    cg_house_free(house);
}

TEST_EACH(a_refused_score_waits_for_the_next_start_or_the_next_games_end, 2)
{
    cg_house *house = house_at("bar", "vault/s.txt");
    make_vault();
    cg_game *other = playing(house, "Bo", "begin");
    cg_game *game = playing(house, "Ada", "begin");
    begin_outage();
    leave(house, game);
    assert_noted(house, "1 score waits");
    ck_assert_uint_eq(open_games(house), 2);
    assert_status(cg_house_settle(house, false, NULL, NULL), CG_IO_ERROR);
    assert_noted(house, "1 score still waits");
    end_outage();
    if (_i == 0) {
        leave(house, playing(house, "Cy", ""));
        assert_stored("vault/s.txt", "Ada=500");
    } else {
        play_moves(other, "reset");
        assert_stored("vault/s.txt", "Bo=500,Ada=500");
    }
    leave(house, other);
    ck_assert_uint_eq(open_games(house), 0);
    cg_house_free(house);
}

TEST(a_game_that_is_ended_during_an_outage_is_delivered_at_the_next_games_end)
{
    cg_house *house = house_at("bar", "vault/s.txt");
    make_vault();
    cg_game *live = playing(house, "Bo", "begin");
    cg_game_free(playing(house, "Ada", "begin"));
    begin_outage();
    assert_status(cg_house_settle(house, false, NULL, NULL), CG_IO_ERROR);
    end_outage();
    leave(house, live);
    assert_stored("vault/s.txt", "Bo=500,Ada=500");
    ck_assert_uint_eq(open_games(house), 0);
    cg_house_free(house);
}

TEST(a_server_that_is_down_at_the_start_is_only_a_note_and_its_password_is_not_kept)
{
    /* The host is the scratch folder, which has no socket in it. */
    char here[1024];
    text_of address;
    enter_scratch_folder();
    snprintf(address.text, sizeof address.text, "postgresql://ada:hunter2@/casino?host=%s",
             getcwd(here, sizeof here));
    cg_house *house = house_at("bar", address.text);
    cg_game *game = table_for(house, "Ada");
    cg_scores *server;
    cg_status opening = cg_scores_open(&server, address.text, NULL);
    cg_scores_free(server);
    if (opening != CG_OK) { /* without libpq, as in the ports, it would never be back */
        assert_status(cg_house_start(house, game, NULL, NULL), opening);
    } else {
        cg_game_free(playing(house, "Bo", "begin"));
        assert_ok(cg_house_start(house, game, NULL, NULL));
        assert_noted(house, "scores will wait");
        assert_noted(house, "1 score still waits");
        const char *kept = read_file(state_file("waiting-1.save").text).at;
        ck_assert(strstr(kept, "postgresql://ada@/casino") && !strstr(kept, "hunter2"));
    }
    cg_game_free(game);
    cg_house_free(house);
}

TEST(scores_whose_repository_has_gone_for_good_can_be_diverted)
{
    cg_house *before = house_at("bar", "vault/s.txt");
    make_vault();
    cg_game *first = playing(before, "Ada", "begin");
    cg_game_free(playing(before, "Ada", "begin"));
    cg_game_free(first);
    begin_outage();
    cg_house *house = house_at("bar", "s.txt");
    cg_game *game = playing(house, "Bo", "");
    assert_noted(house, "2 scores still wait");
    leave(house, game);
    assert_stored("s.txt", "");
    assert_ok(cg_house_settle(house, true, NULL, NULL));
    assert_noted(house, "delivered 2 waiting scores");
    assert_stored("s.txt", "Ada=500,Ada=500");
    cg_house_free(before);
    cg_house_free(house);
}

TEST(a_game_in_its_own_file_is_never_ended_for_its_player_and_keeps_its_repository)
{
    cg_house *house = house_at("bar", "s.txt");
    cg_game *game = table_for(house, "Ada");
    assert_ok(cg_game_keep_in_file(game, "mine", NULL));
    assert_ok(cg_house_start(house, game, NULL, NULL));
    play_moves(game, "begin");
    leave(house, game);
    assert_ok(cg_house_settle(house, false, NULL, NULL));
    assert_stored("s.txt", "");

    cg_house *plain = house_at(NULL, NULL);
    cg_error *error;
    assert_ok(cg_game_resume(&game, "mine", NULL));
    assert_ok(cg_house_set_scores_path(house, "other.txt", NULL));
    assert_status(cg_house_start(house, game, NULL, &error), CG_INVALID_ARGUMENT);
    assert_says(error, "s.txt, not ");
    assert_ok(cg_house_start(plain, game, NULL, NULL));
    play_moves(game, "exit");
    leave(plain, game);
    assert_stored("s.txt", "Ada=500");
    cg_house_free(house);
    cg_house_free(plain);
}

TEST(a_score_file_that_cannot_be_used_stops_the_start)
{
    cg_house *house = house_at(NULL, "missing/s.txt");
    cg_game *game = table_for(house, NULL);
    cg_scores *scores;
    cg_error *error;
    assert_status(cg_house_start(house, game, &scores, &error), CG_IO_ERROR);
    assert_says(error, "s.txt");
    ck_assert_ptr_null(scores);
    assert_status(cg_house_open_scores(house, &scores, "high-or-low", true, NULL), CG_IO_ERROR);
    assert_ok(cg_game_keep_in_file(game, "both", NULL));
    assert_ok(cg_house_set_scores_path(house, "both", NULL));
    assert_status(cg_house_start(house, game, NULL, &error), CG_INVALID_ARGUMENT);
    assert_says(error, "a file of its own");
    cg_game_free(game);
    cg_house_free(house);
}

TEST(without_a_state_folder_play_goes_on_and_only_a_refused_score_is_a_failure)
{
    cg_house *house = house_at(NULL, "vault/s.txt");
    make_vault();
    write_file("cardgames", BYTES("in the way"));
    leave(house, playing(house, "Ada", "begin"));
    cg_game *game = playing(house, "Bo", "begin");
    assert_noted(house, "no copy of this game can be kept");
    begin_outage();
    cg_error *error;
    assert_status(cg_house_leave(house, game, &error), CG_IO_ERROR);
    assert_says(error, "s.txt");
    ck_assert_uint_eq(cg_records_get_count(cg_game_get_unsaved(game)), 1);
    assert_stored("away/s.txt", "Ada=500");
    cg_game_free(game);
    cg_house_free(house);
}

TEST(a_damaged_copy_is_reported_and_kept_and_other_files_are_ignored)
{
    cg_house *house = house_at(NULL, "s.txt");
    write_file(state_file("high-or-low-1.save").text, BYTES("500\n"));
    write_file(state_file("high-or-low-mine.save").text, BYTES("500\n"));
    leave(house, playing(house, "Ada", "begin"));
    assert_status(cg_house_settle(house, false, NULL, NULL), CG_BAD_FORMAT);
    assert_noted(house, "high-or-low-1.save");
    ck_assert_uint_eq(open_games(house), 1);
    ck_assert(file_holds(state_file("high-or-low-1.save").text, BYTES("500\n")));
    cg_house_free(house);
}

static bool copy_sample(const char *name, void *context)
{
    (void)context;
    char from[1024];
    snprintf(from, sizeof from, SAMPLES "/formats/state-folder-v1/%s", name);
    if (name[0] != '.' && (HAS_SQLITE || !strstr(name, ".sqlite")))
        write_file(state_file(name).text, read_file(from));
    return true;
}

static bool add_takings(const cg_record *record, void *takings)
{
    *(int64_t *)takings += cg_record_get_number(record, CG_FIELD_STARTING_BALANCE) -
                           cg_record_get_number(record, CG_FIELD_FINAL_BALANCE);
    return true;
}

/* At the bar Ada has lost $200, and one score of Cy's and two of Di's wait. Bo is at the door. */
TEST(the_stored_state_folder_whose_files_name_no_repository_is_settled_whole)
{
    cg_house *house = house_at("bar", "s.txt");
    ck_assert_int_eq(cgi_folder_list(SAMPLES "/formats/state-folder-v1/", copy_sample, NULL), 0);
    uint64_t all = HAS_SQLITE ? 5 : 3;
    cg_game *practice = table_for(house, NULL);
    assert_ok(cg_game_set_seed(practice, 1));
    assert_ok(cg_house_start(house, practice, NULL, NULL));
    leave(house, practice);
    ck_assert_uint_eq(open_games(house), all);
    leave(house, playing(house, "Ed", ""));
    ck_assert_uint_eq(open_games(house), 1);
    assert_ok(cg_house_settle(house, false, NULL, NULL));
    ck_assert_uint_eq(open_games(house), 0);

    cg_scores *scores;
    int64_t takings = 0;
    assert_ok(cg_scores_open(&scores, "s.txt", NULL));
    assert_ok(cg_scores_visit(scores, add_takings, &takings, NULL));
    ck_assert_int_eq(takings, 200);
    ck_assert_uint_eq(count_high_scores(scores), all - 1);
    ck_assert_ptr_nonnull(strstr(listing(scores), "Bo=computer"));
    cg_scores_free(scores);
    cg_house_free(house);
}
