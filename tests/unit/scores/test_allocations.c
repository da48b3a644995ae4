/* Fails each of the library's allocations in turn, over the whole public API. Each story retries a
 * call that ran out of memory and must still reach its usual end, so a failure changed nothing. */
#include "ledger.h"
#include "platform/folders.h"
#include "repositories.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    long made;
    long live;
    size_t largest; /* of the blocks that have been grown */
    long fails_at;  /* counted from 1; 0 for never */
    bool stays_out;
    bool struck;
} heap;

static bool may_allocate(void)
{
    heap.made++;
    bool fails = heap.fails_at > 0 &&
                 (heap.stays_out ? heap.made >= heap.fails_at : heap.made == heap.fails_at);
    heap.struck |= fails;
    return !fails;
}

static void *counted(void *block)
{
    heap.live += block != NULL;
    return block;
}

__typeof__(malloc) __real_malloc, __wrap_malloc;
__typeof__(calloc) __real_calloc, __wrap_calloc;
__typeof__(realloc) __real_realloc, __wrap_realloc;
__typeof__(free) __real_free, __wrap_free;

void *__wrap_malloc(size_t size) { return may_allocate() ? counted(__real_malloc(size)) : NULL; }

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    heap.largest = size > heap.largest ? size : heap.largest;
    if (!block)
        return __wrap_malloc(size);
    return may_allocate() ? __real_realloc(block, size) : NULL;
}

void __wrap_free(void *block)
{
    heap.live -= block != NULL;
    __real_free(block);
}

/* Check's assertions allocate, so the stories use only require(). */
static cg_error *error;

static bool needs_retry(cg_status status, cg_status expected)
{
    require(!error || *cg_error_get_message(error));
    cg_error_free(error);
    error = NULL;
    if (status == expected)
        return false;
    require(status == CG_OUT_OF_MEMORY && heap.struck && heap.fails_at > 0);
    heap.fails_at = 0;
    return true;
}

#define UNTIL(expected, call)                                                                      \
    while (needs_retry(call, expected)) {                                                          \
    }
#define MUST(call) UNTIL(CG_OK, call)

/* A constructor that fails must also yield NULL. */
#define MAKE(handle, call)                                                                         \
    for ((handle) = (void *)&heap; needs_retry(call, CG_OK);)                                      \
    require(!(handle))

static void count_event(const cg_event *event, void *count)
{
    (void)event;
    ++*(int *)count;
}

static const cg_card cards[] = {4, 5, 18, 17, 11, 30, 31, 44, 43, 0};
static char saved[2][2048];

static void use_a_deck(void)
{
    cg_deck *deck;
    cg_deck *clone;
    cg_deck *loaded;
    cg_card card;
    int heard = 0;
    MAKE(deck, cg_deck_new(&deck));
    for (int i = 0; i < 3; i++)
        MUST(cg_deck_listen(deck, count_event, &heard, NULL));
    MUST(cg_deck_set_cards(deck, cards, 2));
    MUST(cg_deck_set_cards(deck, cards, COUNT(cards)));
    MUST(cg_deck_draw(deck, &card));
    MAKE(clone, cg_deck_clone(&clone, deck, CG_CLONE_SAME_SOURCE));
    MUST(cg_deck_save(clone, saved[0], sizeof saved[0], NULL));
    UNTIL(CG_BAD_FORMAT, cg_deck_load(&loaded, saved[0], strlen(saved[0]) - 2, &error));
    MAKE(loaded, cg_deck_load(&loaded, saved[0], strlen(saved[0]), &error));
    MUST(cg_deck_draw(loaded, &card));
    require(card == cards[1] && heard == 3);
    cg_deck_free(deck);
    cg_deck_free(clone);
    cg_deck_free(loaded);
}

static void use_a_validator(void)
{
    cg_bet_validator *validator;
    int heard = 0;
    MAKE(validator, cg_bet_validator_new(&validator));
    MUST(cg_bet_validator_listen(validator, count_event, &heard, NULL));
    MUST(cg_bet_validator_check_text(validator, "50", 2, 500, NULL, NULL));
    require(heard == 1);
    cg_bet_validator_free(validator);
}

static ledger book;

static cg_scores *open_refusing_ledger(void)
{
    cg_scores *scores;
    book.count = 0;
    book.destroys = 0;
    book.failure = CG_BUSY;
    book.message = "the till is open";
    MAKE(scores, cg_scores_new_custom(&scores, &full_ledger, sizeof full_ledger, &book));
    require(book.destroys == 0);
    return scores;
}

static int unsaved_events;

static void count_unsaved(const cg_event *event, void *context)
{
    (void)context;
    unsaved_events +=
        cg_event_get_kind(event) == CG_EVENT_SCORE_UNSAVED && *cg_event_get_message(event);
}

static void play_highlow(void)
{
    cg_scores *scores = open_refusing_ledger();
    cg_highlow *game;
    cg_highlow *clone;
    cg_highlow *loaded;
    unsaved_events = 0;
    MAKE(game, cg_highlow_new(&game));
    MUST(cg_highlow_listen(game, count_unsaved, NULL, NULL));
    MUST(cg_highlow_set_suits(game, 4));
    MUST(cg_highlow_set_cards(game, cards, COUNT(cards)));
    MUST(cg_highlow_set_scores(game, scores));
    for (int round = 0; round < 3; round++) {
        MUST(cg_highlow_begin(game));
        MUST(cg_highlow_bet(game, 50));
        MUST(cg_highlow_higher(game));
        require(cg_highlow_reset(game) == CG_OK); /* storing a score never fails a command */
    }
    MAKE(clone, cg_highlow_clone(&clone, game, CG_CLONE_SAME_SOURCE));
    MUST(cg_highlow_save(game, saved[0], sizeof saved[0], NULL));
    UNTIL(CG_BAD_FORMAT, cg_highlow_load(&loaded, saved[0], strlen(saved[0]) - 2, &error));
    MAKE(loaded, cg_highlow_load(&loaded, saved[0], strlen(saved[0]), &error));
    UNTIL(CG_NOT_AVAILABLE, cg_highlow_store_scores(loaded, &error));
    MUST(cg_highlow_set_scores(loaded, scores));
    UNTIL(CG_BUSY, cg_highlow_store_scores(loaded, &error));
    book.failure = CG_OK;
    MUST(cg_highlow_store_scores(loaded, &error));
    require(strcmp(listing(scores), "600,500,500") == 0 && unsaved_events == 3);
    cg_highlow_free(game);
    cg_highlow_free(clone);
    cg_highlow_free(loaded);
    cg_scores_free(scores);
}

static void play_sticktwist(void)
{
    cg_scores *scores = open_refusing_ledger();
    cg_sticktwist *game;
    cg_sticktwist *clone;
    cg_sticktwist *loaded;
    unsaved_events = 0;
    MAKE(game, cg_sticktwist_new(&game));
    MUST(cg_sticktwist_listen(game, count_unsaved, NULL, NULL));
    MUST(cg_sticktwist_set_cards(game, cards, COUNT(cards)));
    MAKE(clone, cg_sticktwist_clone(&clone, game, CG_CLONE_SAME_SOURCE));
    MUST(cg_sticktwist_set_scores(game, scores));
    for (int round = 0; round < 2; round++) {
        MUST(cg_sticktwist_run(game, CG_COMMAND_START, &error));
        require(cg_sticktwist_stick(game) == CG_OK);
        MUST(cg_sticktwist_play_again(game));
    }
    UNTIL(CG_BUSY, cg_sticktwist_scores(game, &error));
    MUST(cg_sticktwist_save(game, saved[0], sizeof saved[0], NULL));
    UNTIL(CG_BAD_FORMAT, cg_sticktwist_load(&loaded, saved[0], strlen(saved[0]) - 2, &error));
    MAKE(loaded, cg_sticktwist_load(&loaded, saved[0], strlen(saved[0]), &error));
    MUST(cg_sticktwist_set_scores(loaded, scores));
    book.failure = CG_OK;
    MUST(cg_sticktwist_store_scores(loaded, &error));
    MUST(cg_sticktwist_scores(loaded, &error));
    require(strcmp(listing(scores), "player,computer") == 0 && unsaved_events == 2);
    cg_sticktwist_free(game);
    cg_sticktwist_free(clone);
    cg_sticktwist_free(loaded);
    cg_scores_free(scores);
}

static void fill(cg_scores *scores)
{
    cg_records *records;
    cg_summary *summary;
    int heard = 0;
    MUST(cg_scores_listen(scores, count_event, &heard, NULL));
    MUST(cg_scores_prepare(scores, &error));
    MUST(cg_scores_add_win(scores, CG_SIDE_PLAYER, &error));
    UNTIL(CG_INVALID_ARGUMENT, cg_scores_add_high_score(scores, -1, &error));
    MAKE(records, cg_records_new(&records));
    for (int i = 0; i < 9; i++)
        MUST(cg_records_append(records, CG_RECORD_HIGH_SCORE, CG_BANK_LIMIT, 0));
    MUST(cg_scores_add_all(scores, records, &error));
    MAKE(summary, cg_scores_summarize(scores, &summary, &error));
    require(cg_summary_get_high_score_count(summary) == 9 && heard == 10);
    cg_summary_free(summary);
    cg_records_free(records);
    cg_scores_free(scores);
}

static void keep_scores(void)
{
    cg_scores *scores;
    MAKE(scores, cg_scores_new_memory(&scores));
    fill(scores);
    scores = open_refusing_ledger();
    book.failure = CG_OK;
    fill(scores);
    for (int kind = 0; kind < FILE_KINDS; kind++) {
        write_file(SCORES, BYTES(""));
        MAKE(scores, open_file(kind, &scores, SCORES, &error));
        fill(scores);
    }
    cg_summary *summary;
    write_file(SCORES, BYTES("15OO"));
    MAKE(scores, cg_scores_open(&scores, SCORES, &error));
    UNTIL(CG_BAD_FORMAT, cg_scores_summarize(scores, &summary, &error));
    cg_scores_free(scores);
    UNTIL(CG_BAD_FORMAT, cg_scores_open(&scores, ".", &error));
}

static void rank_and_import(void)
{
    static const char *const ids[] = {"0123456789abcdef0123456789abcdef", NULL};
    cg_scores *scores;
    cg_scores *list;
    cg_record *record;
    cg_records *records;
    MAKE(scores, cg_scores_new_memory(&scores));
    MAKE(records, cg_records_new(&records));
    MAKE(record, cg_record_new(&record, CG_RECORD_WIN, CG_SIDE_PLAYER, &error));
    MUST(cg_record_set_text(record, CG_FIELD_PLAYER, "Ada", &error));
    for (int i = 0; i < 4; i++) {
        MUST(cg_record_set_text(record, CG_FIELD_ID, ids[i % 2], &error));
        MUST(cg_records_add(records, record));
    }
    MUST(cg_scores_add_all(scores, records, &error));
    MUST(cg_scores_add(scores, record, &error));

    cg_query *query;
    cg_import *report;
    cg_leaderboard *board;
    uint64_t wins;
    write_file("list", BYTES("Friday\nname,score\nBo,7\nCy,9\nBo,8"));
    MAKE(list, cg_scores_open_for_import(&list, "list", CG_DATE_ORDER_NONE, &error));
    MAKE(query, cg_query_new(&query, list));
    MAKE(report, cg_scores_import(scores, query, &report, &error));
    MUST(cg_query_add_scores(query, scores));
    MAKE(board, cg_query_rank(query, 5, &board, &error));
    require(cg_leaderboard_player_at(board, 0, &wins, NULL) && wins == 4);
    require(cg_records_get_count(cg_leaderboard_get_high_scores(board)) == 2);
    require(strcmp(listing(scores), "Ada=player,Ada=player,Ada=player,Ada=player,Bo=7,Cy=9,Bo=8") ==
            0);
    cg_leaderboard_free(board);
    cg_import_free(report);
    cg_query_free(query);
    cg_record_free(record);
    cg_records_free(records);
    cg_scores_free(list);
    cg_scores_free(scores);
}

/* The first run of a story has all the memory it wants, and sets the figure for the others. */
static void require_as_before(double *first, double figure)
{
    if (*first == 0)
        *first = figure;
    require(figure > 0 && figure == *first);
}

static void work_out_odds(void)
{
    static double first[2];
    cg_sticktwist *game;
    cg_policy *policy;
    cg_policy *chart;
    double chance;
    MAKE(game, cg_sticktwist_new(&game));
    MAKE(policy, cg_policy_new(&policy));
    cg_policy_free(policy);
    MAKE(policy, cg_policy_parse(&policy, "stick-at-8"));
    MUST(cg_sticktwist_odds(game, policy, &chance));
    require_as_before(&first[0], chance);
    MAKE(chart, cg_sticktwist_chart(game, policy, &chart));
    require(cg_policy_get_choice(chart, 7, 13) == CG_CHOICE_TWIST);
    MUST(cg_sticktwist_set_cards(game, cards, COUNT(cards)));
    MUST(cg_sticktwist_start(game));
    MUST(cg_sticktwist_hint(game, NULL, NULL, &chance));
    require_as_before(&first[1], chance);
    cg_policy_free(chart);
    cg_policy_free(policy);
    cg_sticktwist_free(game);
}

static cg_simulation *plan_simulation(void)
{
    cg_simulation *simulation;
    MAKE(simulation, cg_simulation_new(&simulation));
    MUST(cg_simulation_set_games(simulation, 200));
    MUST(cg_simulation_set_threads(simulation, 2));
    MUST(cg_simulation_set_seed(simulation, 1));
    return simulation;
}

static void simulate_highlow(void)
{
    cg_simulation *simulation = plan_simulation();
    cg_highlow *game;
    cg_result *total;
    cg_result *part;
    MAKE(game, cg_highlow_new(&game));
    MAKE(total, cg_highlow_simulate(game, simulation, &total));
    for (uint64_t seed = 2; seed <= 3; seed++) {
        MUST(cg_simulation_set_seed(simulation, seed));
        MAKE(part, cg_highlow_simulate(game, simulation, &part));
        MUST(cg_result_merge(total, part, &error));
        UNTIL(CG_INVALID_ARGUMENT, cg_result_merge(total, part, &error));
        cg_result_free(part);
    }
    MUST(cg_result_save(total, saved[0], sizeof saved[0], NULL));
    UNTIL(CG_BAD_FORMAT, cg_result_load(&part, saved[0], strlen(saved[0]) - 2, &error));
    MAKE(part, cg_result_load(&part, saved[0], strlen(saved[0]), &error));
    MUST(cg_result_save(part, saved[1], sizeof saved[1], NULL));
    require(strcmp(saved[0], saved[1]) == 0 && cg_result_get_count(part, CG_COUNT_GAMES) == 600);
    cg_result_free(part);
    cg_result_free(total);
    cg_highlow_free(game);
    cg_simulation_free(simulation);
}

static void simulate_sticktwist(void)
{
    static double first;
    cg_simulation *simulation = plan_simulation();
    cg_sticktwist *game;
    cg_result *result;
    cg_policy *policy;
    /* One cell is enough to bring in the solver, which is slow on a whole chart. */
    MAKE(policy, cg_policy_parse(&policy, "stick-at-0"));
    MUST(cg_policy_set_choice(policy, 13, 13, CG_CHOICE_BEST));
    MUST(cg_simulation_set_policy(simulation, policy));
    cg_policy_free(policy);
    MAKE(game, cg_sticktwist_new(&game));
    MAKE(result, cg_sticktwist_simulate(game, simulation, &result));
    require_as_before(&first, (double)cg_result_get_count(result, CG_COUNT_PLAYER_WINS));
    cg_result_free(result);
    cg_sticktwist_free(game);
    cg_simulation_free(simulation);
}

/* Running out of memory while a game is played costs it its history, so these only load one. */
static void use_histories(void)
{
    static const char history[] =
        "cardgames history 1\ngame high-or-low\nbegin 7S\nbet 10\nlower KS\nend\n";
    static const char save[] =
        "cardgames stick-or-twist 2\ncomputer-cards 2\nphase playing\nplayer 7H 8D\ncomputer 4C "
        "6S\nwins 0 0\n"
        "source stacked\nunsaved player 5\nwith player Ada\nhistory\nstart 7H 4C 8D 6S\nend\n";
    cg_game *games[3];
    MAKE(games[0], cg_game_new_replay(&games[0], history, sizeof history, &error));
    for (int move = 0; move < 3; move++)
        MUST(cg_game_replay_move(games[0], NULL));
    MAKE(games[1], cg_game_load(&games[1], save, sizeof save, &error));
    MAKE(games[2], cg_game_clone(&games[2], games[1], CG_CLONE_SAME_SOURCE));
    MUST(cg_game_undo(games[2]));
    MUST(cg_game_run(games[2], CG_COMMAND_START, NULL, 0, &error));
    require(cg_game_get_card(games[2], CG_PLACE_PLAYER, 1) ==
            cg_game_get_card(games[1], CG_PLACE_PLAYER, 1));
    for (int i = 0; i < 3; i++)
        cg_game_free(games[i]);
}

static void correct_and_merge(void)
{
    static const char id[] = "0123456789abcdef0123456789abcdef";
    cg_scores *house;
    cg_scores *backup;
    cg_record *record;
    cg_query *query;
    uint64_t count;
    MAKE(house, cg_scores_new_memory(&house));
    MAKE(backup, cg_scores_new_memory(&backup));
    MUST(cg_scores_set_source(house, "the bar"));
    MAKE(record, cg_record_new(&record, CG_RECORD_HIGH_SCORE, 700, &error));
    MUST(cg_record_set_text(record, CG_FIELD_PLAYER, "Ada", &error));
    MUST(cg_scores_add(house, record, &error));
    MUST(cg_record_set_text(record, CG_FIELD_ID, id, &error));
    MUST(cg_scores_add(backup, record, &error));
    MUST(cg_record_set_text(record, CG_FIELD_HISTORY, "moves", &error));
    MUST(cg_scores_add(house, record, &error));
    cg_record_free(record);
    MUST(cg_scores_rename(house, "ada", "Bo", &count, &error));
    require(count == 2);
    MAKE(record, cg_scores_correct(house, id, "Cy", CG_VOIDING_NONE, &record, &error));
    cg_record_free(record);

    cg_summary *summary;
    cg_leaderboard *board;
    MAKE(query, cg_query_new(&query, backup));
    MUST(cg_query_add_scores(query, house));
    MUST(cg_query_group_by(query, CG_GROUPING_PLAYER));
    MAKE(summary, cg_query_summarize(query, &summary, &error));
    require(cg_summary_group_at(summary, 1, NULL) && !cg_summary_group_at(summary, 2, NULL));
    MUST(cg_query_match(query, CG_FIELD_PLAYER, "Cy", &error));
    MAKE(board, cg_query_rank(query, 5, &board, &error));
    require(cg_leaderboard_place_at(board, CG_RECORD_HIGH_SCORE, 0) == 1);
    cg_leaderboard_free(board);
    cg_summary_free(summary);
    cg_query_free(query);

    cg_import *report;
    MAKE(query, cg_query_new(&query, house));
    MUST(cg_scores_preview_import(backup, query, NULL, &error));
    MAKE(report, cg_scores_import(backup, query, &report, &error));
    require(cg_import_get_merge_counts(report, &count, NULL, NULL) == CG_OK && count == 1);
    require(strcmp(listing(backup), "Cy=700,Bo=700") == 0);
    cg_import_free(report);
    cg_query_free(query);
    cg_scores_free(backup);
    cg_scores_free(house);
}

static cg_game *begin_in(cg_house *house)
{
    cg_game *game;
    MAKE(game, cg_house_new_game(house, &game, "high-or-low", &error));
    MUST(cg_house_start(house, game, NULL, &error));
    MUST(cg_game_run(game, CG_COMMAND_BEGIN, NULL, 0, &error));
    return game;
}

/* One program dies and the next leaves. What a lack of memory puts off, settling makes good. */
static void run_a_house(void)
{
    static char variable[1100];
    char here[1024];
    require(getcwd(here, sizeof here));
    snprintf(variable, sizeof variable, "%s=%s", cgi_folder_variable(CGI_FOLDER_STATE), here);
    putenv(variable);
    write_file(SCORES, BYTES(""));
    cg_house *house;
    MAKE(house, cg_house_new(&house, NULL));
    MUST(cg_house_set(house, "general", "scores", SCORES, 1, &error));
    cg_game *game = begin_in(house);
    if (heap.struck) { /* it may have no copy, so it must not die */
        heap.fails_at = 0;
        MUST(cg_house_leave(house, game, &error));
    }
    cg_game_free(game);
    game = begin_in(house);
    MUST(cg_house_leave(house, game, &error));
    cg_game_free(game);
    MUST(cg_house_settle(house, false, NULL, &error));

    cg_scores *scores;
    cg_summary *summary;
    MAKE(scores, cg_house_open_scores(house, &scores, "high-or-low", false, &error));
    MAKE(summary, cg_scores_summarize(scores, &summary, &error));
    require(cg_summary_get_high_score_count(summary) == 2);
    cg_summary_free(summary);
    cg_scores_free(scores);
    cg_house_free(house);
}

static void (*const stories[])(void) = {
    run_a_house,         use_a_deck,      use_a_validator,  play_highlow,
    play_sticktwist,     keep_scores,     simulate_highlow, work_out_odds,
    simulate_sticktwist, rank_and_import, use_histories,    correct_and_merge,
};

static long run_story(void (*story)(void), long fails_at)
{
    heap.made = heap.live = 0;
    heap.struck = false;
    heap.fails_at = fails_at;
    story();
    heap.fails_at = 0;
    require(heap.live == 0 && heap.struck == (fails_at > 0));
    return heap.made;
}

TEST_EACH(each_failed_allocation_gives_a_status_and_no_leak_or_change, 2 * COUNT(stories))
{
    void (*story)(void) = stories[_i % COUNT(stories)];
    heap.stays_out = _i >= COUNT(stories);
    enter_scratch_folder_in_memory();
    long allocations = run_story(story, 0);
    ck_assert_int_gt(allocations, 1);
    for (long turn = 1; turn <= allocations; turn++)
        run_story(story, turn);
}

TEST_EACH(a_command_on_a_game_with_no_repository_allocates_nothing, 2)
{
    bool succeeded[CG_COMMAND_EXIT + 1] = {false};
    int heard = 0;
    cg_highlow *highlow;
    cg_sticktwist *sticktwist;
    assert_ok(cg_highlow_new(&highlow));
    assert_ok(cg_sticktwist_new(&sticktwist));
    assert_ok(cg_highlow_listen(highlow, count_event, &heard, NULL));
    assert_ok(cg_sticktwist_listen(sticktwist, count_event, &heard, NULL));
    if (_i) {
        assert_ok(cg_highlow_set_seed(highlow, 1));
        assert_ok(cg_sticktwist_set_seed(sticktwist, 1));
    }
    heap.made = 0;
    for (int turn = 1; turn <= 1000; turn++) {
        for (cg_command command = CG_COMMAND_BEGIN; command < CG_COMMAND_EXIT; command++) {
            if ((turn + (int)command) % 7 == 0)
                continue; /* so that every command gets a turn when it is legal */
            succeeded[command] |= cg_highlow_run(highlow, command, "250", 3) == CG_OK ||
                                  cg_sticktwist_run(sticktwist, command, NULL) == CG_OK;
        }
    }
    cg_sticktwist_stick(sticktwist);
    require(cg_highlow_exit(highlow) == CG_OK && cg_sticktwist_exit(sticktwist) == CG_OK);
    require(heap.made == 0 && heard > 0);
    for (cg_command command = CG_COMMAND_BEGIN; command < CG_COMMAND_EXIT; command++)
        ck_assert_msg(succeeded[command], "%s was never played", cg_command_name(command));
    cg_highlow_free(highlow);
    cg_sticktwist_free(sticktwist);
}

TEST_EACH(a_summary_allocates_only_itself_however_many_records_there_are, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    add_run(scores, CG_BANK_LIMIT / 2, LEDGER_ROOM);
    heap.made = 0;
    require(count_high_scores(scores) == LEDGER_ROOM && heap.made == 1);
    cg_scores_free(scores);
}

#if HAS_SQLITE
/* The largest array that an import needs for two files with that many lines each. */
static size_t import_two_files(size_t lines)
{
    static char text[1 << 16];
    cg_scores *scores;
    cg_query *query;
    for (size_t i = 0; i < lines; i++)
        memcpy(text + 2 * i, "5\n", 3);
    assert_ok(cg_query_new(&query, NULL));
    for (int i = 0; i < 2; i++) {
        write_file(i ? "bar" : "door", text_bytes(text));
        assert_ok(cg_scores_open(&scores, i ? "bar" : "door", NULL));
        assert_ok(cg_query_add_scores(query, scores));
        cg_scores_free(scores);
    }
    assert_ok(cg_scores_open(&scores, "house.sqlite", NULL));
    heap.largest = 0;
    require(cg_scores_import(scores, query, NULL, NULL) == CG_OK);
    size_t largest = heap.largest;
    ck_assert_uint_eq(count_high_scores(scores), 2 * lines);
    cg_scores_free(scores);
    cg_query_free(query);
    return largest;
}

TEST(importing_several_files_into_a_database_takes_no_more_memory_as_they_grow)
{
    enter_scratch_folder_in_memory();
    size_t before = import_two_files(1500);
    ck_assert_uint_eq(import_two_files(6000), before);
}
#endif
