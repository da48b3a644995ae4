#include "play/dialogue.h"

#include "platform/lines.h"
#include "platform/signals.h"

#include <string.h>

cg_status hint_get(hint *found, const cg_game *game)
{
    found->count = 0;
    cg_status status = cg_game_hint(game, &found->best, found->chances, MOST_COMMANDS);
    for (size_t i = 0; status == CG_OK && i < MOST_COMMANDS && cg_game_command_at(game, i); i++) {
        found->moves[found->count] = cg_game_command_at(game, i);
        found->chances[found->count] = found->chances[i];
        found->count += found->chances[i] >= 0;
    }
    return status;
}

paragraph hint_chances(const hint *odds, const char *(*name_of)(cg_command))
{
    paragraph words = {"Chance of winning:"};
    for (size_t i = 0; i < odds->count; i++)
        append(&words, "%s %s %.1f%%", i ? "," : "", name_of(odds->moves[i]),
               100 * odds->chances[i]);
    return words;
}

bool dialogue_offers(const dialogue *talk, request_kind kind)
{
    if (kind == REQUEST_HINT)
        return cg_house_offers_hints(talk->session->given->house);
    return kind != REQUEST_PHRASE || cg_game_get_commitment(talk->game);
}

static cg_status set_phrase(cg_game *game, request asked, cg_error **error)
{
    paragraph phrase = {""};
    const char *text = asked.text ? asked.text : "";
    append(&phrase, "%.*s", (int)asked.length, text);
    if (memchr(text, '\0', asked.length))
        return cg_error_set(error, CG_INVALID_ARGUMENT, "A phrase cannot hold a NUL.");
    return cg_game_set_phrase(game, phrase.text, error);
}

static cg_status carry_out(const dialogue *talk, request asked, cg_error **error)
{
    cg_status status;
    switch (asked.kind) {
    case REQUEST_COMMAND:
        return cg_game_run(talk->game, asked.command, asked.text, asked.length, error);
    case REQUEST_HINT:
        if (!dialogue_offers(talk, REQUEST_HINT))
            return cg_error_set(error, CG_NOT_AVAILABLE, "There are no hints at this table.");
        status = cg_game_hint(talk->game, NULL, NULL, 0);
        if (status == CG_NOT_AVAILABLE)
            cg_error_set(error, status, "There is no move to give a hint on now.");
        return status;
    case REQUEST_PHRASE:
        return set_phrase(talk->game, asked, error);
    case REQUEST_UNDO:
        status = cg_game_undo(talk->game);
        if (status == CG_NOT_AVAILABLE)
            cg_error_set(error, status, "Undo needs a move, in a game that keeps no score.");
        return status;
    default:
        return CG_OK;
    }
}

static void answer(dialogue *talk, const dialogue_style *style, request asked)
{
    cg_error *error = NULL;
    cg_status status = carry_out(talk, asked, &error);
    session_catch_up(talk->session);
    reply outcome = {.hint = asked.kind == REQUEST_HINT && status == CG_OK,
                     .help = asked.kind == REQUEST_HELP};
    if (status != CG_OK) {
        outcome.error = cg_status_name(status);
        outcome.message = error ? cg_error_get_message(error) : cg_status_message(status);
    } else if (asked.kind == REQUEST_UNKNOWN) {
        outcome.error = "unknown_command";
        outcome.message = "That is not a command of this game. Type help to list them.";
    } else if (asked.kind == REQUEST_TOO_LONG) {
        outcome.error = "line_too_long";
        outcome.message = "That line is longer than 4,096 bytes.";
    }
    style->answer(talk, &outcome);
    cg_error_free(error);
}

/* Leaving ends the game, unless --save keeps it. A fair game ends here, so its proof is shown. */
static void tell_of_leaving(dialogue *talk, const dialogue_style *style)
{
    if (!cg_game_is_running(talk->game) || flag_value(talk->session->given, "save"))
        return;
    if (!cg_game_get_commitment(talk->game)) {
        if (cg_game_would_forfeit(talk->game))
            note("the hand is left unfinished, so the computer wins it");
        return;
    }
    cg_game_leave(talk->game, NULL); /* session_close() deals with a score that is refused */
    style->answer(talk, &(reply){0});
}

int dialogue_run(dialogue talk, const dialogue_style *style)
{
    cg_token token;
    cg_status status = cg_game_listen(talk.game, style->hear, &talk, &token);
    if (status != CG_OK)
        return report_failure(status, NULL);
    signals_drop_output_on_leaving();

    line_reader reader = {0};
    style->greet(&talk);
    while (fflush(stdout) == 0 && !ferror(stdout) &&
           cg_game_get_phase(talk.game) != CG_PHASE_EXITED && lines_next(&reader)) {
        request asked = request_parse(talk.game, reader.text, reader.length);
        if (asked.kind == REQUEST_QUIT)
            break;
        if (asked.kind != REQUEST_NOTHING)
            answer(&talk, style, asked);
        else if (style->prompt)
            style->prompt();
    }
    tell_of_leaving(&talk, style);
    cg_game_unlisten(talk.game, token);
    if (reader.failure) {
        note("cannot read the input: %s", strerror(reader.failure));
        return EXIT_FAILED;
    }
    return signals_leaving() ? EXIT_DONE : finish_output();
}
