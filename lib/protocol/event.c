/* An event as JSON. A getter gives "" or 0 for a field that the event lacks. */
#include "protocol/json.h"

#include <cardgames/protocol.h>

static void add_word(cgi_json *json, const char *key, const char *word)
{
    if (word && word[0])
        cgi_json_string(json, key, word);
}

static void add_number(cgi_json *json, const char *key, int64_t number, bool even_if_zero)
{
    if (number != 0 || even_if_zero)
        cgi_json_integer(json, key, number);
}

cg_status cg_event_json(const cg_event *event, char *buffer, size_t size, size_t *needed)
{
    cgi_json json;
    if (!cgi_json_open(&json, event, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cg_event_kind kind = cg_event_get_kind(event);
    bool settled = kind == CG_EVENT_BET_SETTLED;
    add_word(&json, "kind", cg_event_kind_name(kind));
    add_word(&json, "to", cg_place_name(cg_event_get_place(event)));
    add_word(&json, "card", cg_card_name(cg_event_get_card(event)));
    add_number(&json, "total", cg_event_get_total(event), false);
    add_word(&json, "guess", cg_command_name(cg_event_get_guess(event)));
    add_number(&json, "amount", cg_event_get_amount(event), false);
    add_word(&json, "outcome", cg_outcome_name(cg_event_get_outcome(event)));
    add_number(&json, "change", cg_event_get_change(event), settled);
    add_number(&json, "balance", cg_event_get_balance(event),
               settled || kind == CG_EVENT_BET_CHECKED);
    add_word(&json, "verdict", cg_verdict_name(cg_event_get_verdict(event)));
    add_word(&json, "reason", cg_reason_name(cg_event_get_reason(event)));
    add_word(&json, "winner", cg_side_name(cg_event_get_winner(event)));
    add_word(&json, "message", cg_event_get_message(event));
    add_word(&json, "phase", cg_phase_name(cg_event_get_phase(event)));
    add_word(&json, "commitment", cg_event_get_commitment(event));
    add_word(&json, "key", cg_event_get_key(event));
    add_word(&json, "history", cg_event_get_history(event));
    if (kind == CG_EVENT_SCORE_RECORDED)
        cgi_json_bool(&json, "repeat", cg_event_is_repeat(event));
    if (kind == CG_EVENT_WINS_REPORTED) {
        cgi_json_integer(&json, "player", (int64_t)cg_event_get_wins(event, CG_SIDE_PLAYER));
        cgi_json_integer(&json, "computer", (int64_t)cg_event_get_wins(event, CG_SIDE_COMPUTER));
    }
    return cgi_json_close(&json, needed);
}
