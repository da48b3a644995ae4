#include "core/event_fields.h"

#include "core/names.h"
#include "core/side.h"

const char *cg_event_kind_name(cg_event_kind kind)
{
    static const char *const names[] = {
        [CG_EVENT_GAME_STARTED] = "game_started",   [CG_EVENT_CARD_DEALT] = "card_dealt",
        [CG_EVENT_CARD_MOVED] = "card_moved",       [CG_EVENT_BET_PLACED] = "bet_placed",
        [CG_EVENT_BET_REJECTED] = "bet_rejected",   [CG_EVENT_BET_SETTLED] = "bet_settled",
        [CG_EVENT_GAME_OVER] = "game_over",         [CG_EVENT_SCORE_RECORDED] = "score_recorded",
        [CG_EVENT_SCORE_UNSAVED] = "score_unsaved", [CG_EVENT_WINS_REPORTED] = "wins_reported",
        [CG_EVENT_TABLE_CLEARED] = "table_cleared", [CG_EVENT_PHASE_CHANGED] = "phase_changed",
        [CG_EVENT_DECK_SHUFFLED] = "deck_shuffled", [CG_EVENT_CARD_DRAWN] = "card_drawn",
        [CG_EVENT_BET_CHECKED] = "bet_checked",     [CG_EVENT_RECORD_ADDED] = "record_added",
        [CG_EVENT_MOVE_UNDONE] = "move_undone",     [CG_EVENT_SAVE_FAILED] = "save_failed",
    };
    return CGI_NAME(names, kind);
}

static bool is(const cg_event *event, cg_event_kind kind) { return event && event->kind == kind; }

cg_card cg_event_get_card(const cg_event *event)
{
    bool has_card = is(event, CG_EVENT_CARD_DEALT) || is(event, CG_EVENT_CARD_MOVED) ||
                    is(event, CG_EVENT_CARD_DRAWN);
    return has_card ? event->card : CG_CARD_NONE;
}

cg_event_kind cg_event_get_kind(const cg_event *event)
{
    return event ? (cg_event_kind)event->kind : CG_EVENT_NONE;
}

cg_place cg_event_get_place(const cg_event *event)
{
    return event ? (cg_place)event->place : CG_PLACE_NONE;
}

int cg_event_get_total(const cg_event *event) { return event ? event->total : 0; }

int64_t cg_event_get_amount(const cg_event *event) { return event ? event->amount : 0; }

int64_t cg_event_get_balance(const cg_event *event) { return event ? event->balance : 0; }

cg_verdict cg_event_get_verdict(const cg_event *event)
{
    return event ? (cg_verdict)event->verdict : CG_VERDICT_NONE;
}

cg_command cg_event_get_guess(const cg_event *event)
{
    return event ? (cg_command)event->guess : CG_COMMAND_NONE;
}

cg_outcome cg_event_get_outcome(const cg_event *event)
{
    return event ? (cg_outcome)event->outcome : CG_OUTCOME_NONE;
}

cg_reason cg_event_get_reason(const cg_event *event)
{
    return event ? (cg_reason)event->reason : CG_REASON_NONE;
}

cg_side cg_event_get_winner(const cg_event *event)
{
    return event ? (cg_side)event->winner : CG_SIDE_NONE;
}

cg_phase cg_event_get_phase(const cg_event *event)
{
    return event ? (cg_phase)event->phase : CG_PHASE_NONE;
}

int64_t cg_event_get_change(const cg_event *event)
{
    return is(event, CG_EVENT_BET_SETTLED) ? event->change : 0;
}

uint64_t cg_event_get_wins(const cg_event *event, cg_side side)
{
    return is(event, CG_EVENT_WINS_REPORTED) && cgi_is_side(side) ? event->wins[side] : 0;
}

const char *cg_event_get_message(const cg_event *event)
{
    bool failed = is(event, CG_EVENT_SCORE_UNSAVED) || is(event, CG_EVENT_SAVE_FAILED);
    return failed ? event->message : "";
}

const cg_record *cg_event_get_record(const cg_event *event)
{
    bool stored = is(event, CG_EVENT_RECORD_ADDED) || is(event, CG_EVENT_SCORE_RECORDED);
    return stored ? event->record : NULL;
}

bool cg_event_is_repeat(const cg_event *event) { return event && event->repeat; }

const char *cg_event_get_key(const cg_event *event)
{
    return is(event, CG_EVENT_GAME_OVER) && event->revealed ? event->revealed->key : NULL;
}

const char *cg_event_get_history(const cg_event *event)
{
    return is(event, CG_EVENT_GAME_OVER) && event->revealed ? event->revealed->history : NULL;
}

const char *cg_event_get_commitment(const cg_event *event)
{
    return is(event, CG_EVENT_TABLE_CLEARED) ? event->commitment : NULL;
}
