/* High or Low's simulation, as text or JSON. */
#include "analysis/study.h"

typedef struct {
    int64_t lowest;
    int64_t highest;
    uint64_t games;
    double share;
    double error;
} band;

static bool band_at(const study *of, size_t index, band *found)
{
    if (cg_result_get_band(of->result, index, &found->lowest, &found->highest, &found->games,
                           &found->error) != CG_OK)
        return false;
    found->share = (double)found->games / (double)study_count(of, CG_COUNT_GAMES);
    return true;
}

static void print_bands(const study *of)
{
    band one;
    uint64_t tallest = 0;
    int64_t top = 0;
    for (size_t i = 0; band_at(of, i, &one); i++) {
        tallest = one.games > tallest ? one.games : tallest;
        top = one.highest;
    }
    puts("\nHigh scores");
    for (size_t i = 0; band_at(of, i, &one); i++) {
        paragraph label = {""};
        append(&label, "%7.3f%% +/- %.3f%%", 100 * one.share, 100 * one.error);
        print_band(one.lowest, one.highest, top, label.text, one.games, tallest);
    }
}

static void print_mean(const study *of, const char *title, cg_estimate which)
{
    double mean = 0, error = 0;
    cg_result_get_estimate(of->result, which, &mean, &error);
    printf("  %-20s%s +/- %s\n", title, dollars_and_cents(mean).text,
           dollars_and_cents(error).text);
}

static void print_simulation(const study *of)
{
    int percent = cg_simulation_get_stake_percent(of->plan);
    printf("From %s, staking ",
           dollars(cg_highlow_get_starting_balance(cg_game_as_highlow(of->game))).text);
    int64_t stake = cg_simulation_get_stake(of->plan);
    cg_highlow_stake_odds(cg_game_as_highlow(of->game), CG_RANK_NONE, stake, &stake, NULL);
    if (percent)
        printf("%d%% of the balance", percent);
    else
        fputs(dollars(stake).text, stdout);
    printf(", with a round limit of %d\n\n", cg_simulation_get_rounds(of->plan));
    study_print_share(of, "Went broke:", CG_COUNT_BROKE, CG_ESTIMATE_BROKE_RATE);
    study_print_share(of, "Reached the limit:", CG_COUNT_BANK_LIMIT, CG_ESTIMATE_BANK_LIMIT_RATE);
    study_print_share(of, "Rounds won:", CG_COUNT_ROUNDS_WON, CG_ESTIMATE_WIN_RATE);
    print_mean(of, "Mean high score:", CG_ESTIMATE_MEAN_HIGH_SCORE);
    print_mean(of, "Mean final balance:", CG_ESTIMATE_MEAN_FINAL_BALANCE);
    print_bands(of);
}

static json_t *estimate_json(const study *of, cg_estimate which)
{
    double value = 0, error = 0;
    cg_result_get_estimate(of->result, which, &value, &error);
    return json_pack("{sf sf}", "value", value, "standard_error", error);
}

static json_t *simulation_json(const study *of)
{
    band one;
    json_t *bands = json_array();
    for (size_t i = 0; band_at(of, i, &one); i++)
        json_array_append_new(bands, json_pack("{sI sI sI sf sf}", "lowest", (json_int_t)one.lowest,
                                               "highest", (json_int_t)one.highest, "games",
                                               (json_int_t)one.games, "share", one.share,
                                               "standard_error", one.error));
    int percent = cg_simulation_get_stake_percent(of->plan);
    return json_pack("{sI si sI sI sI sI so so so so so}", percent ? "stake_percent" : "stake",
                     (json_int_t)(percent ? percent : cg_simulation_get_stake(of->plan)),
                     "round_limit", cg_simulation_get_rounds(of->plan), "rounds",
                     study_count(of, CG_COUNT_ROUNDS), "rounds_won",
                     study_count(of, CG_COUNT_ROUNDS_WON), "broke", study_count(of, CG_COUNT_BROKE),
                     "bank_limit", study_count(of, CG_COUNT_BANK_LIMIT), "broke_rate",
                     estimate_json(of, CG_ESTIMATE_BROKE_RATE), "bank_limit_rate",
                     estimate_json(of, CG_ESTIMATE_BANK_LIMIT_RATE), "mean_high_score",
                     estimate_json(of, CG_ESTIMATE_MEAN_HIGH_SCORE), "mean_final_balance",
                     estimate_json(of, CG_ESTIMATE_MEAN_FINAL_BALANCE), "high_scores", bands);
}

static void report_simulation(const study *of)
{
    if (of->json)
        json_object_update_new(of->json, simulation_json(of));
    else
        print_simulation(of);
}

const game_reports highlow_reports = {false, highlow_report_odds, report_simulation};
