/* `top`: the leaderboards. */
#include "admin/records.h"
#include "admin/sources.h"
#include "json.h"
#include "subcommands.h"

#include <inttypes.h>
#include <string.h>

static bool shows(const game_view *game, cg_record_kind kind)
{
    return !game || game->record_kind == kind;
}

static json_t *with_place(json_t *row, const cg_leaderboard *board, cg_record_kind kind,
                          size_t index)
{
    json_object_update_new(row, json_pack("{sI ss}", "place",
                                          (json_int_t)cg_leaderboard_place_at(board, kind, index),
                                          "rules", cg_leaderboard_rules_at(board, kind, index)));
    return row;
}

static json_t *high_scores_json(const cg_leaderboard *board)
{
    json_t *list = json_array();
    const cg_record *best;
    for (size_t i = 0; (best = cg_records_get(cg_leaderboard_get_high_scores(board), i)); i++)
        json_array_append_new(list, with_place(record_json(best), board, CG_RECORD_HIGH_SCORE, i));
    return list;
}

static json_t *wins_json(const cg_leaderboard *board)
{
    json_t *list = json_array();
    const char *player;
    uint64_t wins;
    uint64_t losses;
    for (size_t i = 0; (player = cg_leaderboard_player_at(board, i, &wins, &losses)); i++) {
        json_t *row = json_pack("{ss sI sI}", "player", player, "wins", (json_int_t)wins, "losses",
                                (json_int_t)losses);
        json_array_append_new(list, with_place(row, board, CG_RECORD_WIN, i));
    }
    return list;
}

/* Each set of rules has a list of its own, under a title. */
static void start_row(const char *title, const cg_leaderboard *board, cg_record_kind kind,
                      size_t index)
{
    const char *rules = cg_leaderboard_rules_at(board, kind, index);
    if (index == 0 || !same(rules, cg_leaderboard_rules_at(board, kind, index - 1)))
        printf("%s%s%s%s\n", index ? "\n" : "", title, rules[0] ? ", under " : "",
               escaped(rules).text);
    printf("%4" PRIu64 ".  ", cg_leaderboard_place_at(board, kind, index));
}

/* A name comes last, since only the terminal knows how wide it is. */
static void print_high_scores(const cg_leaderboard *board)
{
    const cg_records *records = cg_leaderboard_get_high_scores(board);
    const cg_record *best;
    int64_t highest = 0;
    int date_width = 0;
    if (cg_records_get_count(records) == 0)
        puts("High or Low high scores\n  No scores to rank.");
    for (size_t i = 0; (best = cg_records_get(records, i)); i++) {
        highest = cg_record_get_value(best) > highest ? cg_record_get_value(best) : highest;
        if (cg_record_has(best, CG_FIELD_TIME))
            date_width = (int)strlen("2026-01-31 18:00:00  ");
    }
    for (size_t i = 0; (best = cg_records_get(records, i)); i++) {
        const char *player = cg_record_get_text(best, CG_FIELD_PLAYER);
        start_row("High or Low high scores", board, CG_RECORD_HIGH_SCORE, i);
        printf("%*s  %-*s%s\n", (int)strlen(dollars(highest).text),
               dollars(cg_record_get_value(best)).text, date_width, time_of(best, true).text,
               player ? escaped(player).text : "(no name)");
    }
}

static void print_wins(const cg_leaderboard *board)
{
    const char *player;
    uint64_t wins;
    uint64_t losses;
    uint64_t most = 0;
    if (!cg_leaderboard_player_at(board, 0, NULL, NULL))
        puts("Stick or Twist wins\n  No named players to rank.");
    for (size_t i = 0; cg_leaderboard_player_at(board, i, &wins, &losses); i++)
        most = wins + losses > most ? wins + losses : most;
    int width = (int)strlen(grouped(most).text);
    for (size_t i = 0; (player = cg_leaderboard_player_at(board, i, &wins, &losses)); i++) {
        start_row("Stick or Twist wins", board, CG_RECORD_WIN, i);
        printf("%*s won, %*s lost  %s\n", width, grouped(wins).text, width, grouped(losses).text,
               escaped(player).text);
    }
}

static void print(const cg_leaderboard *board, const game_view *game, bool as_json)
{
    bool scores = shows(game, CG_RECORD_HIGH_SCORE);
    bool wins = shows(game, CG_RECORD_WIN);
    if (as_json) {
        json_print(json_pack("{so* so*}", "high_scores", scores ? high_scores_json(board) : NULL,
                             "wins", wins ? wins_json(board) : NULL));
        return;
    }
    if (scores)
        print_high_scores(board);
    if (scores && wins)
        putchar('\n');
    if (wins)
        print_wins(board);
}

static int run(const arguments *given)
{
    const game_view *game = NULL;
    cg_query *query = NULL;
    cg_leaderboard *board = NULL;
    cg_error *error = NULL;
    uint64_t count = 10;
    const char *asked = flag_value(given, "count");
    cg_status status =
        operand_at(given, 0) ? choose_view(&game, operand_at(given, 0), &error) : CG_OK;
    if (status == CG_OK && asked && (!parse_number(asked, 1000000, &count) || count == 0))
        status = refuse_flag(given, "count", &error);
    if (status == CG_OK)
        status = sources_open(&query, given, game, &error);
    if (status == CG_OK)
        status = sources_filter(query, given, &error);
    if (status == CG_OK && game)
        status = cg_query_match_kind(query, game->record_kind);
    if (status == CG_OK)
        status = cg_query_rank(query, (size_t)count, &board, &error);
    if (status == CG_OK)
        print(board, game, flag_value(given, "json") != NULL);
    cg_leaderboard_free(board);
    cg_query_free(query);
    return status == CG_OK ? finish_output() : report_refusal(given, status, error);
}

static const flag flags[] = {
    {"count", "N", "a whole number from 1 to 1000000", .help = "how many to show; by default 10"},
    QUERY_FLAGS,
    {JSON_FLAG},
    {0},
};

const subcommand top_subcommand = {
    .name = "top",
    .summary = "show the best scores and the players with the most wins",
    .description =
        "Each set of rules has its own list, in which a named player appears once. Equals "
        "share a place, and --player shows a player's place among everyone.",
    .operand = "[GAME]",
    .flags = flags,
    .run = run};
