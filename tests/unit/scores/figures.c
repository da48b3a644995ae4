#include "figures.h"

#include "core/writer.h"
#include "scores/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static cg_status write_summary(cgi_writer *out, const cg_query *query, cg_error **error)
{
    cg_summary *summary;
    cg_status status = cg_query_summarize(query, &summary, error);
    int64_t highest = 0;
    int64_t lowest = 0;
    double average = 0;
    uint64_t games = 0;
    int64_t takings = 0;
    cg_summary_get_high_scores(summary, &highest, &average, &lowest);
    cg_summary_get_takings(summary, &games, &takings);
    cgi_write(out, "%" PRIu64 " scores, %" PRId64 " to %" PRId64 ", mean %.17g; ",
              cg_summary_get_high_score_count(summary), lowest, highest, average);
    cgi_write(out, "wins %" PRIu64 "-%" PRIu64 "; took %" PRId64 " in %" PRIu64,
              cg_summary_get_wins(summary, CG_SIDE_PLAYER),
              cg_summary_get_wins(summary, CG_SIDE_COMPUTER), takings, games);
    cg_summary_free(summary);
    return status;
}

typedef struct {
    uint64_t count;
    uint64_t hash;
} fingerprint;

static bool hash_record(const cg_record *record, void *context)
{
    fingerprint *print = context;
    uint64_t hash = print->hash * 31 + (uint64_t)cg_record_get_kind(record);
    hash = hash * 31 + (uint64_t)cg_record_get_value(record);
    for (cg_field field = CG_FIELD_TIME; *cg_field_name(field); field++) {
        hash = hash * 31 + (uint64_t)cg_record_get_number(record, field);
        for (const char *text = cg_record_get_text(record, field); text && *text; text++)
            hash = hash * 31 + (unsigned char)*text;
    }
    *print = (fingerprint){print->count + 1, hash};
    return true;
}

static cg_status write_top(cgi_writer *out, const cg_query *query, size_t places, cg_error **error)
{
    cg_leaderboard *board;
    cg_status status = cg_query_rank(query, places, &board, error);
    const cg_records *best = cg_leaderboard_get_high_scores(board);
    fingerprint print = {0};
    for (size_t i = 0; i < cg_records_get_count(best); i++) {
        const cg_record *record = cg_records_get(best, i);
        const char *player = cg_record_get_text(record, CG_FIELD_PLAYER);
        cgi_write(out, "%s %" PRId64 ", ", player ? player : "-", cg_record_get_value(record));
        hash_record(record, &print);
    }
    uint64_t wins;
    uint64_t losses;
    const char *player;
    for (size_t i = 0; (player = cg_leaderboard_player_at(board, i, &wins, &losses)); i++)
        cgi_write(out, "%s %" PRIu64 "-%" PRIu64 ", ", player, wins, losses);
    cgi_write(out, "#%" PRIx64, print.hash);
    cg_leaderboard_free(board);
    return status;
}

static figures with_error(figures answer, cg_error *error)
{
    if (error)
        snprintf(answer.text, sizeof answer.text, "%s", cg_error_get_message(error));
    cg_error_free(error);
    return answer;
}

figures ask_query(const cg_query *query, question which, size_t places)
{
    figures answer = {0};
    cgi_writer out = {.buffer = answer.text, .size = sizeof answer.text};
    cg_error *error;
    if (which == ASK_SUMMARY) {
        answer.status = write_summary(&out, query, &error);
    } else if (which == ASK_TOP) {
        answer.status = write_top(&out, query, places, &error);
    } else {
        fingerprint print = {0};
        answer.status = cg_query_visit(query, hash_record, &print, &error);
        cgi_write(&out, "%" PRIu64 " records #%" PRIx64, print.count, print.hash);
    }
    require(out.length < out.size);
    return with_error(answer, error);
}

figures ask(cg_scores *scores, question which)
{
    figures answer;
    if (which == ASK_WINS) {
        uint64_t wins[CGI_SIDE_SLOTS] = {0};
        cg_error *error;
        answer.status = cgi_scores_get_wins(scores, NULL, wins, &error);
        snprintf(answer.text, sizeof answer.text, "%" PRIu64 "-%" PRIu64, wins[CG_SIDE_PLAYER],
                 wins[CG_SIDE_COMPUTER]);
        return with_error(answer, error);
    }
    cg_query *query;
    require(cg_query_new(&query, scores) == CG_OK);
    answer = ask_query(query, which, 3);
    cg_query_free(query);
    return answer;
}

cg_record *make_varied(int number)
{
    static const char *const players[] = {NULL, "Ada", "ada", "Zoë", "'); --", "$1", "a\\b"};
    uint32_t bits = (uint32_t)(number + 1) * 2654435761U;
    bool is_win = bits >> 8 & 1;
    cg_record *record;
    require(cg_record_new(&record, is_win ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE,
                          is_win ? 1 + (bits >> 9 & 1) : 500 + (bits >> 10) % 40 * 10,
                          NULL) == CG_OK);
    char id[33];
    char history[700] = "";
    snprintf(id, sizeof id, "%08" PRIx32 "%024x", bits, (unsigned)number);
    memset(history, 'h', number % 50 == 1 ? sizeof history - 1 : 0);
    cg_record_set_number(record, CG_FIELD_TIME, 1000 + (bits >> 16) % 20, NULL);
    cg_record_set_number(record, CG_FIELD_PRACTICE, number % 11 == 10, NULL);
    cg_record_set_text(record, CG_FIELD_PLAYER, players[(bits >> 20) % COUNT(players)], NULL);
    if (number % 5 != 4) {
        cg_record_set_text(record, CG_FIELD_ID, id, NULL);
        cg_record_set_text(record, CG_FIELD_STATION, number % 2 ? "till 1" : "till 2", NULL);
        cg_record_set_text(record, CG_FIELD_RULES, number % 3 ? NULL : "ties=push", NULL);
        cg_record_set_text(record, CG_FIELD_HISTORY, history, NULL);
        cg_record_set_number(record, CG_FIELD_STARTING_BALANCE, is_win ? 0 : 500, NULL);
        cg_record_set_number(record, CG_FIELD_FINAL_BALANCE, is_win ? 0 : number % 4 * 300, NULL);
    }
    return record;
}

void add_varied(cg_scores *scores, int first, int count)
{
    cg_records *records;
    require(cg_records_new(&records) == CG_OK);
    for (int number = first; number < first + count; number++) {
        cg_record *record = make_varied(number);
        require(cg_records_add(records, record) == CG_OK);
        cg_record_free(record);
    }
    require(cg_scores_add_all(scores, records, NULL) == CG_OK);
    cg_records_free(records);
}

void assert_figures_follow_records(cg_scores *scores)
{
    cg_scores *copy;
    cg_query *all;
    assert_ok(cg_scores_new_memory(&copy));
    assert_ok(cg_query_new(&all, scores));
    assert_ok(cg_scores_import(copy, all, NULL, NULL));
    for (question which = 0; which < QUESTIONS; which++) {
        figures found = ask(scores, which);
        figures expected = ask(copy, which);
        ck_assert_str_eq(found.text, expected.text);
    }
    cg_query_free(all);
    cg_scores_free(copy);
}
