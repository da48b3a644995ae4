/* Random evenings in a house with a terminal and a backup. The test keeps its own ledger, from what
 * it sees of the games, and every figure of the library must equal it. */
#include "samples.h"

#include "core/random.h"
#include "platform/entropy.h"
#include "scores/scores.h"

#include <cardgames/corrections.h>
#include <stdio.h>
#include <string.h>

enum { EVENINGS = 2, STEPS = 120, NOBODY = 0, PLAYERS = 4, STATIONS = 2, RULE_SETS = 2 };
enum { TERMINAL, HOUSE, BACKUP, REPOSITORIES };

static const char *const spellings[PLAYERS][2] = {
    {NULL, NULL}, {"Ada", "ADA"}, {"Zoë B", "zoË\302\240b"}, {"Bo", "bo"}};
static const char *const stations[STATIONS] = {"bar", "door"};
static const char *const rule_sets[][RULE_SETS] = {
    [CG_RECORD_HIGH_SCORE] = {"", "balance=1000"}, [CG_RECORD_WIN] = {"", "computer-cards=1"}};

/* What one repository says of a game. A higher version is a later correction. */
typedef struct {
    bool is_there;
    int player, player_version;
    bool is_void;
    int void_version;
} copy;

typedef struct {
    char id[33];
    cg_record_kind kind;
    int station, rules;
    bool practice;
    int64_t value, starting_balance, final_balance, wagered;
    copy copies[REPOSITORIES];
} entry;

static struct {
    bool is_seeded;
    cgi_random random;
    cg_scores *repositories[REPOSITORIES];
    bool can_correct[REPOSITORIES];
    entry ledger[STEPS];
    int games;
    int version;
} evening;

/* A seeded game is practice, so real games are made repeatable by seeding the system. */
__typeof__(cgi_entropy_fill) __real_cgi_entropy_fill, __wrap_cgi_entropy_fill;

bool __wrap_cgi_entropy_fill(void *out, size_t size)
{
    for (size_t i = 0; evening.is_seeded && i < size; i++)
        ((unsigned char *)out)[i] = (unsigned char)cgi_random_word(&evening.random);
    return evening.is_seeded || __real_cgi_entropy_fill(out, size);
}

static int pick(int count) { return (int)cgi_random_below(&evening.random, (unsigned)count); }
static const char *spell(int player) { return spellings[player][pick(2)]; }

static int player_named(const char *name)
{
    for (int player = 1; name && player < PLAYERS; player++) {
        if (strcmp(name, spellings[player][0]) == 0 || strcmp(name, spellings[player][1]) == 0)
            return player;
    }
    require(!name);
    return NOBODY;
}

static void play_high_or_low(cg_highlow *game, entry *result)
{
    result->value = result->final_balance = cg_highlow_get_balance(game);
    for (int rounds = pick(4); rounds > 0; rounds--) {
        int64_t bet = 10 + 10 * pick(9);
        require(cg_highlow_bet(game, bet) == CG_OK);
        require((pick(2) ? cg_highlow_higher : cg_highlow_lower)(game) == CG_OK);
        result->wagered += bet;
        result->final_balance = cg_highlow_get_balance(game);
        if (result->final_balance > result->value)
            result->value = result->final_balance;
        require(cg_highlow_next(game) == CG_OK);
    }
    require(cg_game_leave(cg_highlow_as_game(game), NULL) == CG_OK);
}

/* Returns false for a hand that counts for nobody. */
static bool play_stick_or_twist(cg_sticktwist *game, entry *result)
{
    if (pick(3) == 0) {
        require(cg_game_leave(cg_sticktwist_as_game(game), NULL) == CG_OK);
        result->value = CG_SIDE_COMPUTER;
        return !result->practice;
    }
    while (cg_sticktwist_get_phase(game) == CG_PHASE_PLAYING)
        require((pick(2) ? cg_sticktwist_twist : cg_sticktwist_stick)(game) == CG_OK);
    result->value = cg_sticktwist_get_winner(game);
    return true;
}

static bool play_on(cg_game *game, entry *result)
{
    if (result->kind == CG_RECORD_WIN)
        return play_stick_or_twist(cg_game_as_sticktwist(game), result);
    play_high_or_low(cg_game_as_highlow(game), result);
    return true;
}

static void note_id(const cg_event *event, void *context)
{
    entry *game = context;
    if (cg_event_get_kind(event) == CG_EVENT_SCORE_RECORDED)
        snprintf(game->id, sizeof game->id, "%s",
                 cg_record_get_text(cg_event_get_record(event), CG_FIELD_ID));
}

/* A save from the start of a real game, played to another end. The first result must stand. */
static void play_stale_save(const char *save, entry first, cg_scores *scores)
{
    cg_game *game;
    require(cg_game_load(&game, save, strlen(save), NULL) == CG_OK);
    require(cg_game_set_scores(game, scores) == CG_OK);
    play_on(game, &first);
    cg_game_free(game);
}

static void play_game(void)
{
    entry *result = &evening.ledger[evening.games];
    *result = (entry){.kind = pick(2) ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE};
    result->station = pick(STATIONS);
    result->rules = pick(RULE_SETS);
    result->practice = pick(evening.games < 6 ? 2 : 5) == 0;
    int where = pick(2) ? HOUSE : TERMINAL;
    result->copies[where] = (copy){.is_there = true, .player = pick(PLAYERS)};
    bool is_win = result->kind == CG_RECORD_WIN;
    bool is_saved_first = pick(2);

    cg_game *game;
    char save[4096];
    require(cg_game_new(&game, is_win ? "stick-or-twist" : "high-or-low") == CG_OK);
    require(cg_game_set_rules(game, rule_sets[result->kind][result->rules], NULL) == CG_OK);
    require(cg_game_set_player(game, spell(result->copies[where].player), NULL) == CG_OK);
    require(cg_game_set_station(game, stations[result->station], NULL) == CG_OK);
    require(cg_game_listen(game, note_id, result, NULL) == CG_OK);
    require(!result->practice || cg_game_set_seed(game, (uint64_t)pick(1000)) == CG_OK);
    require(is_saved_first || cg_game_set_scores(game, evening.repositories[where]) == CG_OK);
    do {
        require(!cg_game_is_legal(game, CG_COMMAND_PLAY_AGAIN) ||
                cg_game_clear_table(game) == CG_OK);
        require(cg_game_run(game, is_win ? CG_COMMAND_START : CG_COMMAND_BEGIN, NULL, 0, NULL) ==
                CG_OK);
    } while (is_saved_first && !cg_game_is_running(game)); /* a deal can end a hand */
    bool was_running = cg_game_is_running(game);
    require(cg_game_save(game, save, sizeof save, NULL) == CG_OK);
    require(cg_game_set_scores(game, evening.repositories[where]) == CG_OK);
    if (!is_win)
        result->starting_balance = cg_highlow_get_balance(cg_game_as_highlow(game));
    if (!was_running)
        result->value = cg_sticktwist_get_winner(cg_game_as_sticktwist(game));
    evening.games += !was_running || play_on(game, result);
    cg_game_free(game);
    while (was_running && !result->practice && pick(3) == 0)
        play_stale_save(save, *result, evening.repositories[where]);
}

static void take_later(copy *to, copy from)
{
    if (from.player_version > to->player_version) {
        to->player = from.player;
        to->player_version = from.player_version;
    }
    if (from.void_version > to->void_version) {
        to->is_void = from.is_void;
        to->void_version = from.void_version;
    }
}

enum { ANY = -1 };

typedef struct {
    unsigned repositories; /* a bit for each */
    int player;
    int station;
    bool with_practice;
} question;

static copy copy_asked(const entry *game, question asked)
{
    copy seen = {0};
    for (int where = 0; where < REPOSITORIES; where++) {
        if ((asked.repositories >> where & 1) && !seen.is_there)
            seen = game->copies[where];
        else if (asked.repositories >> where & 1)
            take_later(&seen, game->copies[where]);
    }
    return seen;
}

/* From one of the other repositories, or from both at once. */
static void import(int to)
{
    unsigned others = 7U & ~(1U << to);
    unsigned from = pick(3) == 0 ? others : 1U << (to + 1 + pick(2)) % REPOSITORIES;
    uint64_t expected = 0;
    for (entry *game = evening.ledger; game < evening.ledger + evening.games; game++) {
        copy sent = copy_asked(game, (question){.repositories = from});
        if (sent.is_there && !game->copies[to].is_there) {
            game->copies[to] = sent;
            expected++;
        } else if (evening.can_correct[to]) {
            take_later(&game->copies[to], sent);
        }
    }
    cg_query *sources;
    cg_scores *csv = NULL;
    assert_ok(cg_query_new(&sources, NULL));
    for (int where = 0; where < REPOSITORIES; where++) {
        cg_scores *source = evening.repositories[where];
        if (!(from >> where & 1))
            continue;
        if (!csv && pick(3) == 0)
            source = csv = open_csv_of(source, "sent.csv");
        assert_ok(cg_query_add_scores(sources, source));
    }
    cg_import *report;
    uint64_t added;
    assert_ok(cg_scores_import(evening.repositories[to], sources, &report, NULL));
    assert_ok(cg_import_get_counts(report, &added, NULL, NULL));
    ck_assert_uint_eq(added, expected);
    cg_import_free(report);
    cg_query_free(sources);
    cg_scores_free(csv);
}

/* In one repository only, so that the order of two corrections never rests on the clock. */
static void correct(void)
{
    int where = evening.can_correct[HOUSE] ? HOUSE : BACKUP;
    cg_scores *scores = evening.repositories[where];
    entry *game = &evening.ledger[pick(evening.games)];
    copy *held = &game->copies[where];
    int player = pick(PLAYERS);
    int old_player = held->player;
    if (!held->is_there)
        return;
    if (pick(2)) {
        held->is_void = !held->is_void;
        held->void_version = ++evening.version;
        cg_voiding voiding = held->is_void ? CG_VOIDING_VOID : CG_VOIDING_RESTORE;
        assert_ok(cg_scores_correct(scores, game->id, NULL, voiding, NULL, NULL));
    } else if (player == NOBODY || old_player == NOBODY || pick(2)) {
        take_later(held, (copy){.player = player, .player_version = ++evening.version});
        const char *name = player == NOBODY ? "" : spell(player);
        assert_ok(cg_scores_correct(scores, game->id, name, CG_VOIDING_NONE, NULL, NULL));
    } else {
        for (game = evening.ledger; game < evening.ledger + evening.games; game++) {
            if (game->copies[where].player == old_player)
                take_later(&game->copies[where],
                           (copy){.player = player, .player_version = ++evening.version});
        }
        const char *old_name = spell(old_player);
        assert_ok(cg_scores_rename(scores, old_name, spell(player), NULL, NULL));
    }
}

static bool is_chosen(const entry *game, question asked)
{
    copy seen = copy_asked(game, asked);
    return seen.is_there && !seen.is_void && (asked.player == ANY || seen.player == asked.player) &&
           (asked.station == ANY || game->station == asked.station);
}

static bool holds_real(cg_record_kind kind, question asked)
{
    bool holds = false;
    for (const entry *game = evening.ledger; game < evening.ledger + evening.games; game++)
        holds |= game->kind == kind && !game->practice &&
                 is_chosen(game, (question){asked.repositories, ANY, ANY, false});
    return holds;
}

typedef struct {
    uint64_t scores, wins[CGI_SIDE_SLOTS], left_out, games, wager_games;
    int64_t highest, lowest, sum, taken, wagered, wager_taken;
} totals;

static totals add_up(question asked)
{
    totals all = {.lowest = INT64_MAX};
    for (const entry *game = evening.ledger; game < evening.ledger + evening.games; game++) {
        bool counts = !game->practice || asked.with_practice;
        if (!is_chosen(game, asked))
            continue;
        if (!counts && holds_real(game->kind, asked)) {
            all.left_out++;
        } else if (game->kind == CG_RECORD_WIN) {
            all.wins[game->value]++;
        } else {
            int64_t taken = counts ? game->starting_balance - game->final_balance : 0;
            all.scores++;
            all.sum += game->value;
            all.highest = game->value > all.highest ? game->value : all.highest;
            all.lowest = game->value < all.lowest ? game->value : all.lowest;
            all.games += counts;
            all.taken += taken;
            all.wager_games += counts && game->wagered > 0;
            all.wagered += counts ? game->wagered : 0;
            all.wager_taken += game->wagered > 0 ? taken : 0;
        }
    }
    return all;
}

static void check_summary(const cg_summary *summary, question asked)
{
    totals expected = add_up(asked);
    totals found = {.lowest = INT64_MAX};
    double average = 0;
    double edge = 0;
    cg_summary_get_high_scores(summary, &found.highest, &average, &found.lowest);
    cg_summary_get_takings(summary, &found.games, &found.taken);
    cg_summary_get_wagered(summary, &found.wager_games, &found.wagered);
    cg_summary_get_edge(summary, &edge);
    require(cg_summary_get_high_score_count(summary) == expected.scores);
    require(found.highest == expected.highest && found.lowest == expected.lowest);
    require(!expected.scores ||
            (float)average == (float)((double)expected.sum / (double)expected.scores));
    require(found.games == expected.games && found.taken == expected.taken);
    require(found.wager_games == expected.wager_games && found.wagered == expected.wagered);
    require(!expected.wagered ||
            (float)edge == (float)((double)expected.wager_taken / (double)expected.wagered));
    require(cg_summary_get_practice_left_out(summary) == expected.left_out);
    for (cg_side side = CG_SIDE_PLAYER; side <= CG_SIDE_COMPUTER; side++)
        require(cg_summary_get_wins(summary, side) == expected.wins[side]);
}

/* A place in a ranking. Its merit is its score, or a number that orders wins and then losses. */
typedef struct {
    int player;
    int64_t merit;
} contender;

static int64_t merit_of(uint64_t wins, uint64_t losses)
{
    return (int64_t)(wins * STEPS) - (int64_t)losses;
}

static int list_contenders(question asked, cg_record_kind kind, int rules, contender *all)
{
    int count = 0;
    asked.player = ANY;
    for (const entry *game = evening.ledger; game < evening.ledger + evening.games; game++) {
        int player = copy_asked(game, asked).player;
        if (!is_chosen(game, asked) || game->kind != kind || game->rules != rules ||
            (game->practice && !asked.with_practice) || (kind == CG_RECORD_WIN && player == NOBODY))
            continue;
        contender *own = all;
        while (own < all + count && (player == NOBODY || own->player != player))
            own++;
        if (own == all + count)
            all[count++] = (contender){player, 0};
        if (kind == CG_RECORD_WIN)
            own->merit += merit_of(game->value == CG_SIDE_PLAYER, game->value != CG_SIDE_PLAYER);
        else if (game->value > own->merit)
            own->merit = game->value;
    }
    return count;
}

static contender row_at(const cg_leaderboard *board, cg_record_kind kind, size_t index)
{
    const cg_record *record = cg_records_get(cg_leaderboard_get_high_scores(board), index);
    if (kind == CG_RECORD_HIGH_SCORE)
        return (contender){player_named(cg_record_get_text(record, CG_FIELD_PLAYER)),
                           cg_record_get_value(record)};
    uint64_t wins;
    uint64_t losses;
    int player = player_named(cg_leaderboard_player_at(board, index, &wins, &losses));
    return (contender){player, merit_of(wins, losses)};
}

static void check_rankings(const cg_leaderboard *board, cg_record_kind kind, question asked,
                           int length)
{
    size_t index = 0;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        contender all[STEPS];
        int count = list_contenders(asked, kind, rules, all);
        int rows = 0;
        for (int i = 0; i < count; i++)
            rows += rows < length && (asked.player == ANY || all[i].player == asked.player);
        for (int row = 0; row < rows; row++, index++) {
            contender found = row_at(board, kind, index);
            int ahead = 0;
            int level = 0;
            bool is_known = false;
            for (int i = 0; i < count; i++) {
                ahead += all[i].merit > found.merit;
                level += all[i].merit == found.merit;
                is_known |= all[i].merit == found.merit && all[i].player == found.player;
            }
            require(is_known && cg_leaderboard_place_at(board, kind, index) == (uint64_t)ahead + 1);
            require(asked.player == ANY ? ahead <= row && row < ahead + level
                                        : found.player == asked.player);
            require(strcmp(cg_leaderboard_rules_at(board, kind, index), rule_sets[kind][rules]) ==
                    0);
        }
    }
    require(!cg_leaderboard_rules_at(board, kind, index));
}

static void check_scores_command(int where, int player)
{
    uint64_t wins[CGI_SIDE_SLOTS];
    totals expected = add_up((question){1U << where, player == NOBODY ? ANY : player, ANY, false});
    require(cgi_scores_get_wins(evening.repositories[where], spell(player), wins, NULL) == CG_OK);
    require(wins[CG_SIDE_PLAYER] == expected.wins[CG_SIDE_PLAYER]);
    require(wins[CG_SIDE_COMPUTER] == expected.wins[CG_SIDE_COMPUTER]);
}

static void check_figures(void)
{
    question asked = {.repositories = pick(2) ? 1U << HOUSE : 1U + (unsigned)pick(7)};
    asked.player = pick(2) ? ANY : 1 + pick(PLAYERS - 1);
    asked.station = pick(3) ? ANY : pick(STATIONS);
    asked.with_practice = pick(4) == 0;
    cg_query *query;
    require(cg_query_new(&query, NULL) == CG_OK);
    for (int i = 0, first = pick(REPOSITORIES); i < REPOSITORIES; i++) {
        int where = (first + i) % REPOSITORIES;
        if (asked.repositories >> where & 1)
            require(cg_query_add_scores(query, evening.repositories[where]) == CG_OK);
    }
    cg_query_match(query, CG_FIELD_PLAYER, asked.player == ANY ? NULL : spell(asked.player), NULL);
    cg_query_match(query, CG_FIELD_STATION, asked.station == ANY ? NULL : stations[asked.station],
                   NULL);
    cg_query_include_practice(query, asked.with_practice);
    cg_query_group_by(query, pick(2) ? CG_GROUPING_PLAYER : CG_GROUPING_NONE);

    cg_summary *summary;
    const cg_summary *group;
    const char *key;
    assert_ok(cg_query_summarize(query, &summary, NULL));
    check_summary(summary, asked);
    for (size_t i = 0; (group = cg_summary_group_at(summary, i, &key)); i++)
        check_summary(group, (question){asked.repositories, player_named(key), asked.station,
                                        asked.with_practice});

    cg_leaderboard *board;
    int length = 1 + pick(8);
    assert_ok(cg_query_rank(query, (size_t)length, &board, NULL));
    check_rankings(board, CG_RECORD_HIGH_SCORE, asked, length);
    check_rankings(board, CG_RECORD_WIN, asked, length);
    check_scores_command(HOUSE, pick(PLAYERS));
    cg_leaderboard_free(board);
    cg_summary_free(summary);
    cg_query_free(query);
}

TEST_EACH(after_any_evening_every_figure_equals_the_ledger, EVENINGS *ALL_KINDS)
{
    int kind = _i % ALL_KINDS;
    memset(&evening, 0, sizeof evening);
    evening.random = cgi_random_from_seed((uint64_t)_i);
    evening.is_seeded = true;
    enter_scratch_folder_in_memory();
    assert_ok(open_file(TEXT, &evening.repositories[TERMINAL], "terminal", NULL));
    evening.repositories[HOUSE] = open_keeping(kind);
    if (HAS_SQLITE)
        assert_ok(open_file(DATABASE, &evening.repositories[BACKUP], "backup", NULL));
    else
        evening.repositories[BACKUP] = open_memory_with(NULL, 0);
    evening.can_correct[HOUSE] = kind != TEXT && kind_at(kind) != CG_SCORES_CUSTOM;
    evening.can_correct[BACKUP] = true;

    for (int step = 0; step < STEPS; step++) {
        int choice = evening.games == 0 ? 0 : pick(10);
        if (choice < 5)
            play_game();
        else if (choice < 8)
            import(pick(REPOSITORIES));
        else
            correct();
        check_figures();
    }
    ck_assert(evening.games > STEPS / 4 && evening.version > 0);
    for (int where = 0; where < REPOSITORIES; where++)
        cg_scores_free(evening.repositories[where]);
    evening.is_seeded = false;
}
