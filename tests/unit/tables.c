#include "tables.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

card_list cards_of(const char *names)
{
    card_list list = {0};
    char name[8];
    for (int length; sscanf(names, "%7s%n", name, &length) == 1; names += length)
        require(cg_card_parse(&list.cards[list.count++], name) == CG_OK);
    return list;
}

cg_highlow *stacked_highlow(const char *names)
{
    cg_highlow *game;
    card_list list = cards_of(names);
    require(cg_highlow_new(&game) == CG_OK);
    require(cg_highlow_set_cards(game, list.cards, list.count) == CG_OK);
    return game;
}

cg_sticktwist *stacked_sticktwist(const char *names)
{
    cg_sticktwist *game;
    card_list list = cards_of(names);
    require(cg_sticktwist_new(&game) == CG_OK);
    require(cg_sticktwist_set_cards(game, list.cards, list.count) == CG_OK);
    return game;
}

static void add_word(text_of *log, const char *word)
{
    size_t length = strlen(log->text);
    if (word[0])
        snprintf(log->text + length, sizeof log->text - length, "%s%s", length ? " " : "", word);
}

static void add_number(text_of *log, const char *name, int64_t number)
{
    char word[48];
    snprintf(word, sizeof word, "%s=%" PRId64, name, number);
    add_word(log, number ? word : "");
}

void log_event(const cg_event *event, void *log)
{
    char kind[32];
    snprintf(kind, sizeof kind, "%s:", cg_event_kind_name(cg_event_get_kind(event)));
    add_word(log, kind);
    add_word(log, cg_place_name(cg_event_get_place(event)));
    add_word(log, cg_card_name(cg_event_get_card(event)));
    add_word(log, cg_verdict_name(cg_event_get_verdict(event)));
    add_word(log, cg_command_name(cg_event_get_guess(event)));
    add_word(log, cg_outcome_name(cg_event_get_outcome(event)));
    add_word(log, cg_side_name(cg_event_get_winner(event)));
    add_word(log, cg_reason_name(cg_event_get_reason(event)));
    add_word(log, cg_phase_name(cg_event_get_phase(event)));
    add_word(log, cg_event_get_message(event));
    add_word(log, cg_record_kind_name(cg_record_get_kind(cg_event_get_record(event))));
    add_word(log, cg_event_is_repeat(event) ? "repeat" : "");
    add_number(log, "total", cg_event_get_total(event));
    add_number(log, "amount", cg_event_get_amount(event));
    add_number(log, "change", cg_event_get_change(event));
    add_number(log, "balance", cg_event_get_balance(event));
    add_number(log, "player", (int64_t)cg_event_get_wins(event, CG_SIDE_PLAYER));
    add_number(log, "computer", (int64_t)cg_event_get_wins(event, CG_SIDE_COMPUTER));
}

cg_game *new_game(const char *name, const char *options, const char *cards)
{
    cg_game *game;
    require(cg_game_new(&game, name) == CG_OK);
    char words[2][32];
    for (int length; sscanf(options, "%31s %31s%n", words[0], words[1], &length) == 2;
         options += length)
        require(cg_game_set_option(game, words[0], words[1], NULL) == CG_OK);
    if (cards) {
        card_list list = cards_of(cards);
        require(cg_game_set_cards(game, list.cards, list.count) == CG_OK);
    }
    return game;
}

cg_game *loaded_game(const char *text)
{
    cg_game *game;
    cg_error *error;
    if (cg_game_load(&game, text, strlen(text), &error) != CG_OK)
        ck_abort_msg("%s\n%.1500s", cg_error_get_message(error), text);
    return game;
}

void play_moves(cg_game *game, const char *moves)
{
    char move[32];
    for (int length; sscanf(moves, "%31s%n", move, &length) == 1; moves += length) {
        cg_command command;
        if (cg_command_parse(&command, move, strlen(move)) != CG_OK)
            command = CG_COMMAND_BET;
        require(cg_game_run(game, command, move, strlen(move), NULL) == CG_OK);
    }
}

text_of said(const cg_game *game, cg_topic topic)
{
    text_of words;
    require(cg_game_say(game, topic, words.text, topic == CG_TOPIC_RULES ? 1024 : 128, NULL) ==
            CG_OK);
    return words;
}

text_of history_of(const cg_game *game)
{
    text_of history;
    require(cg_game_get_history(game, history.text, sizeof history.text, NULL) == CG_OK);
    return history;
}

text_of saved_game(const cg_game *game)
{
    text_of save;
    require(cg_game_save(game, save.text, sizeof save.text, NULL) == CG_OK);
    return save;
}

text_of saved_highlow(const cg_highlow *game)
{
    text_of save;
    require(cg_highlow_save(game, save.text, sizeof save.text, NULL) == CG_OK);
    return save;
}

text_of saved_sticktwist(const cg_sticktwist *game)
{
    text_of save;
    require(cg_sticktwist_save(game, save.text, sizeof save.text, NULL) == CG_OK);
    return save;
}

text_of saved_deck(const cg_deck *deck)
{
    text_of save;
    require(cg_deck_save(deck, save.text, sizeof save.text, NULL) == CG_OK);
    return save;
}

text_of edited(const char *text, const char *old, const char *replacement)
{
    text_of result;
    const char *found = strstr(text, old);
    require(found != NULL);
    snprintf(result.text, sizeof result.text, "%.*s%s%s", (int)(found - text), text, replacement,
             found + strlen(old));
    return result;
}

text_of sample(const char *name)
{
    text_of content = {{0}};
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", SAMPLES, name);
    FILE *file = fopen(path, "rb");
    require(file != NULL);
    require(fread(content.text, 1, sizeof content.text - 1, file) > 0 && feof(file));
    fclose(file);
    return content;
}

text_of in_newest_version(text_of save)
{
    strchr(save.text, '\n')[-1] = '3';
    return save;
}

void assert_error_starts(cg_error *error, const char *start)
{
    const char *message = cg_error_get_message(error);
    ck_assert_msg(strstr(message, start) == message, "%s", message);
    cg_error_free(error);
}

cg_simulation *settings_for(uint64_t games, uint64_t seed)
{
    cg_simulation *settings;
    assert_ok(cg_simulation_new(&settings));
    assert_ok(cg_simulation_set_games(settings, games));
    assert_ok(cg_simulation_set_seed(settings, seed));
    return settings;
}
