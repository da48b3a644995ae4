/* A cg_game seen as High or Low. */
#include "core/names.h"
#include "game/options.h"
#include "highlow/handle.h"

cg_highlow *cg_game_as_highlow(const cg_game *game)
{
    return game && game->type == &cgi_highlow_type ? (cg_highlow *)game : NULL;
}

cg_game *cg_highlow_as_game(const cg_highlow *game) { return (cg_game *)game; }

static cg_game *any(const cg_highlow *game) { return cg_highlow_as_game(game); }

/* Call with the result of a constructor that filled in `made`. */
static cg_status hand_over(cg_highlow **game, cg_game *const *made, cg_status status)
{
    if (game)
        *game = (cg_highlow *)*made;
    return status;
}

cg_status cg_highlow_new(cg_highlow **game)
{
    cg_game *made = NULL;
    return hand_over(game, &made, cgi_game_new(game ? &made : NULL, &cgi_highlow_type));
}

cg_status cg_highlow_clone(cg_highlow **clone, const cg_highlow *game, cg_clone_mode mode)
{
    cg_game *made = NULL;
    return hand_over(clone, &made, cg_game_clone(clone ? &made : NULL, any(game), mode));
}

cg_status cg_highlow_load(cg_highlow **game, const char *text, size_t length, cg_error **error)
{
    cg_game *made = NULL;
    return hand_over(game, &made,
                     cgi_game_load(game ? &made : NULL, &cgi_highlow_type, text, length, error));
}

void cg_highlow_free(cg_highlow *game) { cg_game_free(any(game)); }

cg_command cg_highlow_command_at(size_t index) { return cgi_command_at(&cgi_highlow_type, index); }

bool cg_highlow_is_legal(const cg_highlow *game, cg_command command)
{
    return game && cgi_highlow_allows(game->any.phase, command);
}

cg_phase cg_highlow_get_phase(const cg_highlow *game)
{
    return game ? game->any.phase : CG_PHASE_NONE;
}

cg_status cg_highlow_describe(const cg_highlow *game, char *buffer, size_t size, size_t *needed)
{
    return cg_game_say(any(game), CG_TOPIC_RULES, buffer, size, needed);
}

cg_status cg_highlow_take_unsaved(cg_highlow *game, cg_highlow *other)
{
    return cg_game_take_unsaved(any(game), any(other));
}

const char *cg_highlow_get_prompt(const cg_highlow *game) { return cg_game_get_prompt(any(game)); }

cg_status cg_highlow_save(const cg_highlow *game, char *buffer, size_t size, size_t *needed)
{
    return cg_game_save(any(game), buffer, size, needed);
}

cg_status cg_highlow_set_seed(cg_highlow *game, uint64_t seed)
{
    return cg_game_set_seed(any(game), seed);
}

cg_status cg_highlow_set_cards(cg_highlow *game, const cg_card *cards, size_t count)
{
    return cg_game_set_cards(any(game), cards, count);
}

cg_status cg_highlow_set_unseeded(cg_highlow *game) { return cg_game_set_unseeded(any(game)); }

cg_source cg_highlow_get_source(const cg_highlow *game) { return cg_game_get_source(any(game)); }

cg_status cg_highlow_set_scores(cg_highlow *game, cg_scores *scores)
{
    return cg_game_set_scores(any(game), scores);
}

const cg_records *cg_highlow_get_unsaved(const cg_highlow *game)
{
    return cg_game_get_unsaved(any(game));
}

cg_status cg_highlow_store_scores(cg_highlow *game, cg_error **error)
{
    return cg_game_store_scores(any(game), error);
}

cg_status cg_highlow_listen(cg_highlow *game, cg_listener listener, void *context, cg_token *token)
{
    return cg_game_listen(any(game), listener, context, token);
}

cg_status cg_highlow_unlisten(cg_highlow *game, cg_token token)
{
    return cg_game_unlisten(any(game), token);
}

cg_status cg_highlow_simulate(const cg_highlow *game, const cg_simulation *simulation,
                              cg_result **result)
{
    return cg_game_simulate(any(game), simulation, result);
}

cg_status cg_highlow_run(cg_highlow *game, cg_command command, const char *text, size_t length)
{
    return cg_game_run(any(game), command, text, length, NULL);
}

cg_status cg_highlow_bet_text(cg_highlow *game, const char *text, size_t length)
{
    return cg_highlow_run(game, CG_COMMAND_BET, text, length);
}

int64_t cg_highlow_get_balance(const cg_highlow *game)
{
    return game ? game->table.purse.balance : 0;
}

int64_t cg_highlow_get_bet(const cg_highlow *game) { return game ? game->table.bet : 0; }

cg_card cg_highlow_get_left(const cg_highlow *game)
{
    return game ? game->table.left : CG_CARD_NONE;
}

cg_card cg_highlow_get_right(const cg_highlow *game)
{
    return game ? game->table.right : CG_CARD_NONE;
}

cg_command cg_highlow_get_guess(const cg_highlow *game)
{
    return game ? game->table.round.guess : CG_COMMAND_NONE;
}

cg_outcome cg_highlow_get_outcome(const cg_highlow *game)
{
    return game ? game->table.round.outcome : CG_OUTCOME_NONE;
}

int64_t cg_highlow_get_change(const cg_highlow *game)
{
    return game ? game->table.round.change : 0;
}

int64_t cg_highlow_get_pays(const cg_highlow *game, cg_command guess)
{
    if (!cgi_is_guess(guess) || !cg_highlow_is_legal(game, guess))
        return 0;
    const cgi_highlow_table *table = &game->table;
    int64_t winnings =
        cgi_winnings(cgi_highlow_price(&game->rules, guess, table->left), table->bet);
    return cgi_highlow_settle(table->purse, winnings).balance - table->purse.balance;
}

cg_status cgi_highlow_expected_change(const cg_game *table, cg_command guess, double *dollars)
{
    const cg_highlow *game = (const cg_highlow *)table;
    if (!cgi_is_guess(guess))
        return CG_NOT_AVAILABLE;
    cgi_chances chances = cgi_highlow_chances(&game->rules, guess, game->table.left);
    int64_t sum =
        chances.wins * cg_highlow_get_pays(game, guess) - chances.losses * game->table.bet;
    *dollars = (double)sum / chances.cards;
    return CG_OK;
}

const char *cg_ties_name(cg_ties ties)
{
    static const char *const names[] = {[CG_TIES_LOSE] = "lose", [CG_TIES_PUSH] = "push"};
    return CGI_NAME(names, ties);
}

cg_status cg_highlow_set_suits(cg_highlow *game, int suits)
{
    return cgi_game_set_rule(any(game), offsetof(cgi_highlow_rules, suits), suits);
}

int cg_highlow_get_suits(const cg_highlow *game) { return game ? (int)game->rules.suits : 0; }

cg_status cg_highlow_set_payout(cg_highlow *game, int payout)
{
    return cgi_game_set_rule(any(game), offsetof(cgi_highlow_rules, payout), payout);
}

int cg_highlow_get_payout(const cg_highlow *game) { return game ? (int)game->rules.payout : 0; }

cg_status cg_highlow_set_ties(cg_highlow *game, cg_ties ties)
{
    return cgi_game_set_rule(any(game), offsetof(cgi_highlow_rules, ties), ties);
}

cg_ties cg_highlow_get_ties(const cg_highlow *game)
{
    return game ? (cg_ties)game->rules.ties : CG_TIES_NONE;
}

cg_status cg_highlow_set_starting_balance(cg_highlow *game, int64_t balance)
{
    return cgi_game_set_rule(any(game), offsetof(cgi_highlow_rules, starting_balance), balance);
}

int64_t cg_highlow_get_starting_balance(const cg_highlow *game)
{
    return game ? game->rules.starting_balance : 0;
}
