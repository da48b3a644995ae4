/* Games of Stick or Twist, in bulk. */
#include "analysis/runner.h"
#include "core/names.h"
#include "sticktwist/handle.h"
#include "sticktwist/quick_deal.h"
#include "sticktwist/solver.h"

#include <stdlib.h>

/* Games are played a group at a time, in passes. A pass deals each unfinished game a few cards,
 * whether it needs them all or not, so no branch depends on a card. Each step has its own short
 * loop, so that no game waits on the one before. */
enum { BLOCK_GAMES = 65536, GROUP_GAMES = 128, FIRST_PASS_CARDS = 6, LATER_PASS_CARDS = 2 };

typedef struct {
    cgi_transitions transitions;
    cgi_deal_tables deal_tables;
    uint16_t after_pair[CGI_PAIRS];
    cgi_solver solver;
    cgi_values values;
    cg_policy chart;
} sticktwist_tables;

typedef struct {
    cgi_deal deals[GROUP_GAMES];
    uint32_t states[GROUP_GAMES];
    uint32_t open[GROUP_GAMES]; /* the games that are unfinished */
    size_t open_count;
} game_group;

/* How a game went. */
typedef struct {
    cgi_position opening;
    cgi_position end; /* its step is CGI_STEP_DECIDE if the chart had no move for it */
    int twists;
} game_story;

static cg_command move_in(const cg_policy *chart, cgi_position at)
{
    cg_choice choice = cg_policy_get_choice(chart, at.player, at.computer);
    if (choice == CG_CHOICE_STICK)
        return CG_COMMAND_STICK;
    return choice == CG_CHOICE_TWIST ? CG_COMMAND_TWIST : CG_COMMAND_NONE;
}

/* Plays a game again by the rules: by `chart` or, if that is NULL, with the solver's move for the
 * very cards seen. */
CGI_ALWAYS_INLINE game_story replay(const sticktwist_tables *tables, const cg_policy *chart,
                                    cgi_deal *deal, size_t dealt, cgi_random *random)
{
    const cgi_sticktwist_rules *rules = &tables->solver.rules;
    cgi_values values = tables->values;
    game_story story = {0};
    cgi_position at = {0};
    for (size_t card = 0; at.step != CGI_STEP_DONE; card++) {
        if (at.step == CGI_STEP_DECIDE) {
            cg_command move =
                chart ? move_in(chart, at) : cgi_solver_move(&tables->solver, at, values);
            if (move == CG_COMMAND_NONE)
                break;
            story.twists += move == CG_COMMAND_TWIST;
            at = cgi_after_move(rules, at, move);
        }
        if (at.step == CGI_STEP_DONE)
            break;
        if (card >= dealt)
            cgi_deal_more(&tables->deal_tables, deal, card, 1, random);
        int value = CGI_LEAST_VALUE + (int)cgi_dealt_value(&tables->deal_tables, deal, card);
        values = cgi_values_without(values, value);
        bool is_opening = at.step < CGI_STEP_PLAYER_TWISTS;
        at = cgi_after_card(rules, at, value);
        if (is_opening)
            story.opening = at;
    }
    story.end = at;
    return story;
}

static uint32_t play_exactly(const sticktwist_tables *tables, cgi_deal *deal, size_t dealt,
                             cgi_random *random)
{
    cg_side winner = replay(tables, NULL, deal, dealt, random).end.winner;
    return winner == CG_SIDE_PLAYER ? CGI_STATE_WON : CGI_STATE_LOST;
}

const char *const cgi_sticktwist_columns[] = {
    "player_opening", "computer_opening", "twists", "player_total", "computer_total", "won", NULL};

/* The passes keep nothing but each game's cards, so its row comes from playing those again. */
static void put_row(const sticktwist_tables *tables, cgi_deal *deal, const cgi_block *block,
                    uint64_t game)
{
    game_story story = replay(tables, &tables->chart, deal, SIZE_MAX, NULL);
    if (story.end.step != CGI_STEP_DONE)
        story = replay(tables, NULL, deal, SIZE_MAX, NULL);
    const int64_t row[] = {story.opening.player, story.opening.computer,
                           story.twists,         story.end.player,
                           story.end.computer,   story.end.winner == CG_SIDE_PLAYER};
    cgi_put_row(block, game, row, CGI_COUNT(row));
}

static inline uint32_t walk(const sticktwist_tables *tables, const cgi_deal *deal, size_t state,
                            size_t first, size_t end)
{
    CGI_UNROLL
    for (size_t card = first; card < end; card++)
        state = tables->transitions.next[state + cgi_dealt_value(&tables->deal_tables, deal, card)];
    return (uint32_t)state;
}

static void first_pass(const sticktwist_tables *tables, game_group *group, size_t games,
                       cgi_random *shared_random)
{
    cgi_random random = *shared_random; /* a copy can stay in registers */
    for (size_t game = 0; game < games; game++)
        cgi_deal_more(&tables->deal_tables, &group->deals[game], 0, FIRST_PASS_CARDS, &random);
    *shared_random = random;
    for (size_t game = 0; game < games; game++) {
        const cgi_deal *deal = &group->deals[game];
        group->states[game] =
            walk(tables, deal, tables->after_pair[deal->pair], CGI_PAIR_CARDS, FIRST_PASS_CARDS);
    }
    size_t count = 0;
    for (uint32_t game = 0; game < games; game++) {
        group->open[count] = game;
        count += group->states[game] >= CGI_STATE_ASK;
    }
    group->open_count = count;
}

static inline void drop_finished(game_group *group)
{
    size_t count = 0;
    for (size_t i = 0; i < group->open_count; i++) {
        uint32_t game = group->open[i];
        group->open[count] = game;
        count += group->states[game] >= CGI_STATE_ASK;
    }
    group->open_count = count;
}

static void answer_asks(const sticktwist_tables *tables, game_group *group, size_t dealt,
                        cgi_random *random)
{
    for (size_t i = 0; i < group->open_count; i++) {
        uint32_t game = group->open[i];
        if (group->states[game] == CGI_STATE_ASK)
            group->states[game] = play_exactly(tables, &group->deals[game], dealt, random);
    }
    drop_finished(group);
}

CGI_ALWAYS_INLINE void later_pass(const sticktwist_tables *tables, game_group *group, size_t dealt,
                                  cgi_random *shared_random)
{
    if (tables->transitions.asks)
        answer_asks(tables, group, dealt, shared_random);
    size_t count = group->open_count;
    cgi_random random = *shared_random;
    for (size_t i = 0; i < count; i++)
        cgi_deal_more(&tables->deal_tables, &group->deals[group->open[i]], dealt, LATER_PASS_CARDS,
                      &random);
    *shared_random = random;
    for (size_t i = 0; i < count; i++) {
        uint32_t game = group->open[i];
        group->states[game] =
            walk(tables, &group->deals[game], group->states[game], dealt, dealt + LATER_PASS_CARDS);
    }
    drop_finished(group);
}

static uint32_t play_group(const sticktwist_tables *tables, game_group *group, size_t games,
                           cgi_random *random)
{
    first_pass(tables, group, games, random);
    /* The second pass stands apart so that it is compiled for its own number of cards. */
    later_pass(tables, group, FIRST_PASS_CARDS, random);
    for (size_t dealt = FIRST_PASS_CARDS + LATER_PASS_CARDS;
         group->open_count > 0 && dealt < CGI_MOST_DEALT; dealt += LATER_PASS_CARDS)
        later_pass(tables, group, dealt, random);
    uint32_t wins = 0;
    for (size_t game = 0; game < games; game++)
        wins += group->states[game] == CGI_STATE_WON;
    return wins;
}

static void play(const void *tables, const cgi_block *block, cgi_tally *tally)
{
    cgi_random random = block->random;
    game_group group;
    for (uint64_t first = 0; first < block->games; first += GROUP_GAMES) {
        size_t some =
            block->games - first < GROUP_GAMES ? (size_t)(block->games - first) : GROUP_GAMES;
        tally->counts[CG_COUNT_PLAYER_WINS] += play_group(tables, &group, some, &random);
        for (size_t game = 0; block->columns && game < some; game++)
            put_row(tables, &group.deals[game], block, first + game);
    }
}

static bool has_best_cells(const cg_policy *policy)
{
    for (int player = 0; player < CGI_CHART_SIZE; player++) {
        for (int computer = 0; computer < CGI_CHART_SIZE; computer++) {
            if (policy->cells[player][computer] == CG_CHOICE_BEST)
                return true;
        }
    }
    return false;
}

static cg_status build(sticktwist_tables *tables, cgi_sticktwist_rules rules, cg_policy chart)
{
    cgi_solver_init(&tables->solver, rules, &chart);
    if (has_best_cells(&chart)) {
        cgi_solver_game(&tables->solver);
        chart = cgi_solver_chart(&tables->solver);
    }
    tables->chart = chart;
    cgi_transitions_build(&tables->transitions, &rules, &chart);
    tables->values = cgi_values_of(0);
    cgi_deal_tables_build(&tables->deal_tables);
    const uint16_t *next = tables->transitions.next;
    for (int pair = 0; pair < CGI_PAIRS; pair++)
        tables->after_pair[pair] =
            next[next[CGI_STATE_START + pair / CGI_VALUES] + pair % CGI_VALUES];
    return tables->solver.status;
}

cg_status cgi_sticktwist_simulate(const cg_game *game, const cg_simulation *settings,
                                  cg_result **result)
{
    sticktwist_tables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return CG_OUT_OF_MEMORY;
    cgi_job job = {
        .setup = {.type = game->type, .rules = cgi_game_rules(game), .policy = settings->policy},
        .block_games = BLOCK_GAMES,
        .tables = tables,
        .play = play,
    };
    cg_status status = build(tables, ((const cg_sticktwist *)game)->rules, settings->policy);
    if (status == CG_OK)
        status = cgi_run(&job, settings, result);
    cgi_solver_release(&tables->solver);
    free(tables);
    return status;
}
