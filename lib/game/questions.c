/* What a front end can ask of any game. */
#include "core/names.h"
#include "core/optional_out.h"
#include "core/verdicts.h"
#include "game/handle.h"

const char *cg_game_get_name(const cg_game *game) { return game ? game->type->name : ""; }

const char *cg_game_get_title(const cg_game *game) { return game ? game->type->title : ""; }

cg_command cgi_command_at(const cgi_game_type *type, size_t index)
{
    const cg_command *command = type->commands;
    for (; *command && index > 0; index--)
        command++;
    return *command;
}

cg_command cg_game_command_at(const cg_game *game, size_t index)
{
    return game ? cgi_command_at(game->type, index) : CG_COMMAND_NONE;
}

bool cg_game_is_legal(const cg_game *game, cg_command command)
{
    return game && game->type->allows(game->phase, command);
}

cg_phase cg_game_get_phase(const cg_game *game) { return game ? game->phase : CG_PHASE_NONE; }

bool cg_game_is_running(const cg_game *game) { return game && game->type->is_running(game->phase); }

static cgi_view view_of(const cg_game *game)
{
    cgi_view view = {0};
    if (game)
        game->type->view(game, &view);
    return view;
}

cg_reason cg_game_get_reason(const cg_game *game) { return view_of(game).reason; }

cg_place cg_game_place_at(const cg_game *game, size_t index)
{
    cgi_view view = view_of(game);
    return index < CGI_COUNT(view.places) ? view.places[index].place : CG_PLACE_NONE;
}

static cgi_laid_cards cards_at(const cg_game *game, cg_place place)
{
    cgi_view view = view_of(game);
    for (size_t i = 0; i < CGI_COUNT(view.places); i++) {
        if (view.places[i].place == place)
            return view.places[i];
    }
    return (cgi_laid_cards){0};
}

size_t cg_game_get_card_count(const cg_game *game, cg_place place)
{
    return cards_at(game, place).count;
}

cg_card cg_game_get_card(const cg_game *game, cg_place place, size_t index)
{
    cgi_laid_cards laid = cards_at(game, place);
    return index < laid.count ? laid.cards[index] : CG_CARD_NONE;
}

const char *cg_game_figure_at(const cg_game *game, size_t index, int64_t *value)
{
    cgi_view view = view_of(game);
    bool listed = index < CGI_COUNT(view.figures);
    CGI_SET_IF_WANTED(value, listed ? view.figures[index].value : 0);
    return listed ? view.figures[index].name : NULL;
}

cg_status cg_game_hint(const cg_game *game, cg_command *best, double *chances, size_t count)
{
    if (!game || (!chances && count > 0))
        return CG_INVALID_ARGUMENT;
    cgi_hint hint;
    cg_status status = game->type->hint ? game->type->hint(game, &hint) : CG_NOT_AVAILABLE;
    if (status != CG_OK)
        return status;
    CGI_SET_IF_WANTED(best, hint.best);
    for (size_t i = 0; i < count; i++) {
        chances[i] = -1;
        for (size_t move = 0; move < CGI_COUNT(hint.moves); move++) {
            if (hint.moves[move] == cg_game_command_at(game, i))
                chances[i] = hint.chances[move];
        }
    }
    return CG_OK;
}

const char *cg_game_get_hint_label(const cg_game *game)
{
    if (!game)
        return "";
    return game->type->stakes ? "Likelier" : "Better";
}

cg_status cg_game_expected_change(const cg_game *game, cg_command guess, double *dollars)
{
    if (!game || !dollars)
        return CG_INVALID_ARGUMENT;
    return game->type->expected_change && cg_game_is_legal(game, guess)
               ? game->type->expected_change(game, guess, dollars)
               : CG_NOT_AVAILABLE;
}

static cgi_sentences sentences_on(const cg_game *game, cg_topic topic)
{
    cgi_sentences said = {0};
    if (!game)
        return said;
    if (topic == CG_TOPIC_VERDICT && game->verdict != CG_VERDICT_NONE) {
        cgi_rules rules = cgi_game_rules(game);
        said.items[said.count++] =
            cgi_verdict_sentence(game->verdict, game->type->stakes(&rules).limits);
    } else if (topic == CG_TOPIC_SCORES && game->has_reported_wins) {
        cgi_say_with(&said, "wins_so_far", "Your wins: {1}. Computer's wins: {2}.",
                     (int64_t)game->reported_wins[CG_SIDE_PLAYER],
                     (int64_t)game->reported_wins[CG_SIDE_COMPUTER]);
    } else if (topic == CG_TOPIC_PROMPT && game->phase == CG_PHASE_EXITED) {
        cgi_say(&said, "left_table", "You have left the table.");
    } else {
        game->type->say(game, topic, &said);
    }
    return said;
}

cg_status cg_game_say(const cg_game *game, cg_topic topic, char *buffer, size_t size,
                      size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_sentences said = sentences_on(game, topic);
    for (size_t i = 0; i < said.count; i++) {
        cgi_write(&writer, "%s", i > 0 ? " " : "");
        cgi_write_sentence(&writer, said.items[i]);
    }
    return cgi_writer_close(&writer, needed);
}

const char *cg_game_sentence_at(const cg_game *game, cg_topic topic, size_t index, int64_t *first,
                                int64_t *second)
{
    cgi_sentences said = sentences_on(game, topic);
    cgi_sentence sentence = index < said.count ? said.items[index] : (cgi_sentence){0};
    CGI_SET_IF_WANTED(first, sentence.numbers[0]);
    CGI_SET_IF_WANTED(second, sentence.numbers[1]);
    return sentence.key;
}

const char *cg_game_get_prompt(const cg_game *game)
{
    const char *english = sentences_on(game, CG_TOPIC_PROMPT).items[0].english;
    if (!english)
        return "";
    if (!strchr(english, '{'))
        return english;
    char *lent = ((cg_game *)game)->prompt;
    cg_game_say(game, CG_TOPIC_PROMPT, lent, sizeof game->prompt, NULL);
    return lent;
}
