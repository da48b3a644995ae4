/* A result as saved text. */
#include "analysis/result.h"
#include "core/array.h"
#include "game/options.h"

#include <inttypes.h>

enum { RESULT_VERSION = 2 };

static const char *const sum_keys[CGI_SUMS] = {
    "sum-high",           "sum-high-squared", "sum-final",         "sum-final-squared",
    "sum-rounds-squared", "sum-won-squared",  "sum-rounds-by-won",
};

static const char *const choice_letters[] = {
    [CG_CHOICE_STICK] = "S", [CG_CHOICE_TWIST] = "T", [CG_CHOICE_BEST] = "B"};

static void write_numbers(cgi_writer *writer, const char *key, const uint64_t *numbers,
                          size_t count)
{
    cgi_write(writer, "%s", key);
    for (size_t i = 0; i < count; i++)
        cgi_write(writer, " %" PRIu64, numbers[i]);
    cgi_write(writer, "\n");
}

static void write_staking(const cgi_staking *staking, cgi_writer *writer)
{
    if (cgi_stakes_by_rank(staking)) {
        cgi_write(writer, "percent-by-rank");
        for (int rank = 0; rank < CGI_RANKS; rank++)
            cgi_write(writer, " %d", staking->rank_percents[rank]);
        cgi_write(writer, "\n");
    } else if (staking->percent) {
        cgi_write(writer, "stake-percent %d\n", staking->percent);
    } else {
        cgi_write(writer, "stake %" PRId64 "\n", staking->amount);
    }
    cgi_write(writer, "round-limit %d\n", staking->rounds);
}

static void write_with_stakes(const cg_result *result, cgi_writer *writer)
{
    const cgi_tally *tally = &result->tally;
    write_staking(&result->setup.staking, writer);
    write_numbers(writer, "broke", &tally->counts[CG_COUNT_BROKE], 1);
    write_numbers(writer, "bank-limit", &tally->counts[CG_COUNT_BANK_LIMIT], 1);
    write_numbers(writer, "rounds", &tally->counts[CG_COUNT_ROUNDS], 1);
    write_numbers(writer, "rounds-won", &tally->counts[CG_COUNT_ROUNDS_WON], 1);
    for (int sum = 0; sum < CGI_SUMS; sum++)
        write_numbers(writer, sum_keys[sum], tally->sums[sum].words, CGI_UINT256_WORDS);
    cgi_write(writer, "lowest %" PRId64 "\nhighest %" PRId64 "\n", tally->lowest, tally->highest);
    size_t first = cgi_band_of(tally->lowest);
    write_numbers(writer, "bands", &tally->bands[first], cgi_band_of(tally->highest) - first + 1);
}

static void write_with_policy(const cg_result *result, cgi_writer *writer)
{
    for (int player = 0; player < CGI_CHART_SIZE; player++) {
        cgi_write(writer, "policy");
        for (int computer = 0; computer < CGI_CHART_SIZE; computer++)
            cgi_write(writer, " %s", choice_letters[result->setup.policy.cells[player][computer]]);
        cgi_write(writer, "\n");
    }
    write_numbers(writer, "player-wins", &result->tally.counts[CG_COUNT_PLAYER_WINS], 1);
}

cg_status cg_result_save(const cg_result *result, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, result, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    const cgi_setup *setup = &result->setup;
    cgi_write_start(&writer, "result", RESULT_VERSION);
    cgi_write(&writer, "game %s\n", setup->type->name);
    write_numbers(&writer, "seeds", result->seeds, result->seed_count);
    write_numbers(&writer, "games", &result->tally.counts[CG_COUNT_GAMES], 1);
    cgi_write_rules(setup->type, &setup->rules, CGI_AS_IN_SAVES, &writer);
    if (setup->type->stakes)
        write_with_stakes(result, &writer);
    else
        write_with_policy(result, &writer);
    return cgi_write_end(&writer, needed);
}

static void read_count(cg_result *result, cgi_reader *reader, const char *key, cg_count count,
                       uint64_t least, uint64_t most)
{
    cgi_read_line(reader, key);
    result->tally.counts[count] = cgi_read_number(reader, least, most);
}

static void read_seeds(cg_result *result, cgi_reader *reader)
{
    size_t capacity = 1;
    result->seed_count = 0;
    cgi_read_line(reader, "seeds");
    do {
        size_t at = result->seed_count;
        uint64_t *seeds = cgi_array_grow(result->seeds, &capacity, at + 1, sizeof *seeds);
        if (!seeds) {
            cgi_read_out_of_memory(reader);
            return;
        }
        result->seeds = seeds;
        seeds[result->seed_count++] = cgi_read_number(reader, 0, UINT64_MAX);
        cgi_read_require(reader, at == 0 || seeds[at] > seeds[at - 1], "the seeds must rise");
    } while (cgi_read_has_word(reader));
}

static cgi_staking read_staking(cgi_reader *reader)
{
    cgi_staking staking = {0};
    if (cgi_read_line_if(reader, "percent-by-rank")) {
        for (int rank = 0; rank < CGI_RANKS; rank++)
            staking.rank_percents[rank] = (uint8_t)cgi_read_number(reader, 0, 100);
    } else if (cgi_read_line_if(reader, "stake-percent")) {
        staking.percent = (int)cgi_read_number(reader, 1, 100);
    } else {
        staking.amount = cgi_read_field(reader, "stake", 0, CG_BANK_LIMIT);
        cgi_read_require(reader, cgi_is_bet(staking.amount), "that stake is not a valid bet");
    }
    staking.rounds = (int)cgi_read_field(reader, "round-limit", 1, CG_SIMULATION_MAX_ROUNDS);
    return staking;
}

static int64_t read_score(cgi_reader *reader, const char *key, int64_t least, int64_t step)
{
    int64_t score = cgi_read_field(reader, key, least, CG_BANK_LIMIT);
    cgi_read_require(reader, score % step == 0, "no game under these rules has that high score");
    return score;
}

static void read_bands(cgi_tally *tally, cgi_reader *reader, cgi_stakes stakes)
{
    uint64_t unplaced = tally->counts[CG_COUNT_GAMES];
    tally->lowest = read_score(reader, "lowest", stakes.starting_balance, stakes.step);
    tally->highest = read_score(reader, "highest", tally->lowest, stakes.step);
    cgi_read_line(reader, "bands");
    for (size_t band = cgi_band_of(tally->lowest); band <= cgi_band_of(tally->highest); band++) {
        tally->bands[band] = cgi_read_number(reader, 0, unplaced);
        unplaced -= tally->bands[band];
    }
    cgi_read_require(reader, unplaced == 0, "the bands do not add up to the games");
}

static void read_with_stakes(cg_result *result, cgi_reader *reader)
{
    const uint64_t *counts = result->tally.counts;
    uint64_t games = counts[CG_COUNT_GAMES];
    result->setup.staking = read_staking(reader);
    read_count(result, reader, "broke", CG_COUNT_BROKE, 0, games);
    read_count(result, reader, "bank-limit", CG_COUNT_BANK_LIMIT, 0,
               games - counts[CG_COUNT_BROKE]);
    read_count(result, reader, "rounds", CG_COUNT_ROUNDS, games,
               games * (uint64_t)result->setup.staking.rounds);
    read_count(result, reader, "rounds-won", CG_COUNT_ROUNDS_WON, 0, counts[CG_COUNT_ROUNDS]);
    for (int sum = 0; sum < CGI_SUMS; sum++) {
        cgi_read_line(reader, sum_keys[sum]);
        for (int word = 0; word < CGI_UINT256_WORDS; word++)
            result->tally.sums[sum].words[word] = cgi_read_number(reader, 0, UINT64_MAX);
    }
    read_bands(&result->tally, reader, result->setup.type->stakes(&result->setup.rules));
}

static cg_choice read_choice(cgi_reader *reader)
{
    for (cg_choice choice = CG_CHOICE_STICK; choice <= CG_CHOICE_BEST; choice++) {
        if (cgi_read_if(reader, choice_letters[choice]))
            return choice;
    }
    cgi_read_expected(reader, "S, T or B");
    return CG_CHOICE_BEST;
}

static void read_with_policy(cg_result *result, cgi_reader *reader)
{
    for (int player = 0; player < CGI_CHART_SIZE; player++) {
        cgi_read_line(reader, "policy");
        for (int computer = 0; computer < CGI_CHART_SIZE; computer++)
            result->setup.policy.cells[player][computer] = (uint8_t)read_choice(reader);
    }
    read_count(result, reader, "player-wins", CG_COUNT_PLAYER_WINS, 0,
               result->tally.counts[CG_COUNT_GAMES]);
}

static void read_result(cg_result *result, cgi_reader *reader)
{
    cgi_read_kind(reader, "result", RESULT_VERSION);
    cgi_read_line(reader, "game");
    const cgi_game_type *type = result->setup.type = cgi_peek_game_name(reader, NULL);
    if (!type)
        return;
    cgi_read_if(reader, type->name);
    read_seeds(result, reader);
    read_count(result, reader, "games", CG_COUNT_GAMES, result->seed_count,
               CG_SIMULATION_MAX_GAMES);
    result->setup.rules = cgi_read_rules(type, CGI_AS_IN_SAVES, reader);
    if (type->stakes)
        read_with_stakes(result, reader);
    else
        read_with_policy(result, reader);
}

cg_status cg_result_load(cg_result **result, const char *text, size_t length, cg_error **error)
{
    cg_status status = result ? cgi_result_new(result, &(cgi_setup){0}, 0) : CG_INVALID_ARGUMENT;
    if (status != CG_OK)
        return cgi_report(error, status);
    cg_result *loaded = *result;
    cgi_reader reader = cgi_read_start(text, length, error);
    read_result(loaded, &reader);
    if (cgi_read_end(&reader) != CG_OK) {
        cg_result_free(loaded);
        *result = NULL;
    }
    return reader.status;
}
