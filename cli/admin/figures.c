#include "admin/figures.h"

#include "json.h"

#include <inttypes.h>

figures figures_of(const cg_summary *summary)
{
    figures all = {.count = cg_summary_get_high_score_count(summary),
                   .player_wins = cg_summary_get_wins(summary, CG_SIDE_PLAYER),
                   .computer_wins = cg_summary_get_wins(summary, CG_SIDE_COMPUTER),
                   .practice_left_out = cg_summary_get_practice_left_out(summary)};
    cg_summary_get_high_scores(summary, &all.highest, &all.average, &all.lowest);
    all.adds_up = cg_summary_get_takings(summary, &all.games, &all.takings) == CG_OK &&
                  cg_summary_get_wagered(summary, &all.wagered_games, &all.wagered) == CG_OK;
    all.has_edge = all.adds_up && cg_summary_get_edge(summary, &all.edge) == CG_OK;
    return all;
}

static json_t *takings_json(const figures *all)
{
    return json_pack("{sI sI sI sI so?}", "games", (json_int_t)all->games, "total",
                     (json_int_t)all->takings, "wagered", (json_int_t)all->wagered, "wagered_games",
                     (json_int_t)all->wagered_games, "edge",
                     all->has_edge ? json_real(all->edge) : NULL);
}

json_t *figures_json(const cg_summary *summary)
{
    figures all = figures_of(summary);
    bool any = all.count > 0;
    double hands = (double)(all.player_wins + all.computer_wins);
    return json_pack("{s{sI so? so? so?} s{sI sI} so? so? sI}", "high_scores", "count",
                     (json_int_t)all.count, "highest", any ? json_integer(all.highest) : NULL,
                     "average", any ? json_real(all.average) : NULL, "lowest",
                     any ? json_integer(all.lowest) : NULL, "wins", "player",
                     (json_int_t)all.player_wins, "computer", (json_int_t)all.computer_wins,
                     "player_share", hands > 0 ? json_real((double)all.player_wins / hands) : NULL,
                     "takings", all.adds_up ? takings_json(&all) : NULL, "practice_left_out",
                     (json_int_t)all.practice_left_out);
}

static void print_csv_row(const cg_summary *group, const char *key, bool is_name)
{
    figures all = figures_of(group);
    paragraph row = {""};
    if (is_name)
        cg_csv_write_cell(key, row.text, sizeof row.text, NULL);
    else if (key) /* unescaped, so that a spreadsheet reads a day as a date */
        append(&row, "%s", key);
    append(&row, ",%" PRIu64, all.count);
    if (all.count > 0)
        append(&row, ",%" PRId64 ",%.2f,%" PRId64, all.highest, all.average, all.lowest);
    else
        append(&row, ",,,");
    append(&row, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64, all.player_wins, all.computer_wins,
           all.practice_left_out);
    if (all.adds_up)
        append(&row, ",%" PRIu64 ",%" PRId64 ",%" PRIu64 ",%" PRId64 ",", all.games, all.takings,
               all.wagered_games, all.wagered);
    else
        append(&row, ",,,,,");
    if (all.has_edge)
        append(&row, "%.6f", all.edge);
    printf("%s\r\n", row.text);
}

void print_groups_as_csv(const cg_summary *summary, const char *by)
{
    printf("%s,count,highest,average,lowest,player_wins,computer_wins,practice_left_out,"
           "takings_games,takings,wagered_games,wagered,edge\r\n",
           by);
    const cg_summary *group;
    const char *key;
    for (size_t i = 0; (group = cg_summary_group_at(summary, i, &key)) != NULL; i++)
        print_csv_row(group, key, !same(by, "day"));
}

/* The key comes last, since only the terminal knows how wide a name is. */
#define TABLE_ROW "%7s %10s %10s %10s %8s %6s %6s  %s\n"

static void print_table_row(const cg_summary *group, const char *key)
{
    figures all = figures_of(group);
    paragraph edge = {""};
    if (all.has_edge)
        append(&edge, "%.2f%%", 100 * all.edge);
    printf(TABLE_ROW, grouped(all.count).text, all.count ? dollars(all.highest).text : "-",
           all.adds_up && all.games ? dollars(all.takings).text : "-",
           all.has_edge ? dollars(all.wagered).text : "-", all.has_edge ? edge.text : "-",
           grouped(all.player_wins).text, grouped(all.computer_wins).text, escaped(key).text);
}

void print_groups_as_table(const cg_summary *summary, const char *by)
{
    printf("%-49s %s\n", "  High or Low", "   Stick or Twist");
    printf(TABLE_ROW, "Games", "Highest", "Takings", "Wagered", "Edge", "Won", "Lost", by);
    const cg_summary *group;
    const char *key;
    for (size_t i = 0; (group = cg_summary_group_at(summary, i, &key)) != NULL; i++)
        print_table_row(group, key ? key : "(none)");
    print_table_row(summary, "(all)");
}
