/* Whether a record's figures are what its moves give. */
#include "core/names.h"
#include "game/scoring.h"

static cg_status differ(cg_error **error, const char *figure, const char *claimed,
                        const char *found)
{
    return cgi_fail_at(error, CG_BAD_FORMAT, (cgi_where){0},
                       "The record has %s as its %s, but its moves give %s.", claimed, figure,
                       found);
}

static cg_status compare_money(const cg_record *record, const cg_record *replayed, cg_error **error)
{
    bool has_balances = cg_record_has(record, CG_FIELD_STARTING_BALANCE);
    const struct {
        const char *name;
        bool is_recorded;
        int64_t values[2];
    } figures[] = {
        {"high score", true, {record->value, replayed->value}},
        {"starting balance", has_balances, {record->starting_balance, replayed->starting_balance}},
        {"final balance", has_balances, {record->final_balance, replayed->final_balance}},
        {"amount wagered", record->wagered > 0, {record->wagered, replayed->wagered}},
    };
    for (size_t i = 0; i < CGI_COUNT(figures); i++) {
        char dollars[2][32];
        for (size_t side = 0; side < 2; side++)
            cg_format_dollars(figures[i].values[side], dollars[side], sizeof dollars[side], NULL);
        if (figures[i].is_recorded && figures[i].values[0] != figures[i].values[1])
            return differ(error, figures[i].name, dollars[0], dollars[1]);
    }
    return CG_OK;
}

static cg_status compare_records(const cg_record *record, const cg_record *replayed,
                                 cg_error **error)
{
    const char *rules = record->rules ? record->rules : "the defaults";
    const char *replayed_rules = replayed->rules ? replayed->rules : "the defaults";
    if (record->kind != replayed->kind)
        return differ(error, "kind", cg_record_kind_name(record->kind),
                      cg_record_kind_name(replayed->kind));
    if (strcmp(rules, replayed_rules) != 0)
        return differ(error, "rules", rules, replayed_rules);
    if (record->id && replayed->id && strcmp(record->id, replayed->id) != 0)
        return differ(error, "id", record->id, replayed->id);
    if (record->kind == CG_RECORD_HIGH_SCORE)
        return compare_money(record, replayed, error);
    if (record->value != replayed->value)
        return differ(error, "winner", cg_side_name((cg_side)record->value),
                      cg_side_name((cg_side)replayed->value));
    return CG_OK;
}

cg_status cg_history_check_record(const cg_record *record, cg_error **error)
{
    if (!record)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (!record->history)
        return cg_error_set(error, CG_NOT_AVAILABLE, "The record holds no moves.");
    cg_game *replay;
    cg_status status = cg_game_new_replay(&replay, record->history, strlen(record->history), error);
    if (!replay)
        return status;
    while (cg_game_replay_move(replay, NULL) == CG_OK) {
    }
    cgi_game_record made;
    memcpy(replay->credits.id, replay->proof.commitment, CGI_ID_DIGITS); /* "" unless it is fair */
    cgi_make_record(replay, &made);
    if (replay->ending.value == 0)
        status =
            cg_error_set(error, CG_BAD_FORMAT, "The record's moves stop before the game ends.");
    else
        status = compare_records(record, &made.record, error);
    cg_game_free(replay);
    return status;
}
