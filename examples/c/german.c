/* A whole front end, in German, for any game. It names none of them and holds no rule.
 *
 *   german [SEED]
 *
 * Every move saves the game in spielstand.txt, and the next start carries on from there. */
#include "german_words.h"

#include <cardgames/cardgames.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAVE_FILE "spielstand.txt"

static const char *translate(const char *key, const char *otherwise)
{
    for (size_t i = 0; i < sizeof dictionary / sizeof *dictionary; i++) {
        if (strcmp(dictionary[i].key, key) == 0)
            return dictionary[i].german;
    }
    return otherwise;
}

static const char *german(const char *name) { return translate(name, name); }

static void say(const cg_game *game, cg_topic topic)
{
    const char *key;
    int64_t numbers[2];
    for (size_t i = 0; (key = cg_game_sentence_at(game, topic, i, &numbers[0], &numbers[1])); i++) {
        const char *rest = german(key);
        const int64_t *number = numbers;
        for (const char *slot; (slot = strstr(rest, "%lld")); rest = slot + strlen("%lld"))
            printf("%.*s%lld", (int)(slot - rest), rest, (long long)*number++);
        puts(rest);
    }
}

static void draw(const cg_game *game)
{
    cg_place place;
    for (size_t row = 0; (place = cg_game_place_at(game, row)) != CG_PLACE_NONE; row++) {
        printf("\n%s:", german(cg_place_name(place)));
        for (size_t i = 0; i < cg_game_get_card_count(game, place); i++) {
            cg_card card = cg_game_get_card(game, place, i);
            printf("%s ", i > 0 ? "," : "");
            if (card == CG_CARD_NONE)
                printf("verdeckt");
            else
                printf("%s %s", german(cg_suit_name(cg_card_suit(card))),
                       german(cg_rank_name(cg_card_rank(card))));
        }
    }
    const char *figure;
    int64_t value;
    for (size_t i = 0; (figure = cg_game_figure_at(game, i, &value)); i++)
        printf("%s%s: %lld", i > 0 ? "   " : "\n", german(figure), (long long)value);
    putchar('\n');
    if (cg_game_get_phase(game) != CG_PHASE_OVER)
        say(game, CG_TOPIC_RESULT);
    say(game, CG_TOPIC_PROMPT);
    say(game, CG_TOPIC_PAYS);
}

static void offer_commands(const cg_game *game)
{
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        if (cg_game_is_legal(game, command))
            printf("%zu %s   ", i + 1, german(cg_command_name(command)));
    }
    printf("%st Tipp   q Speichern und Schluss\n", cg_game_can_undo(game) ? "z Zurück   " : "");
}

static void hear(const cg_event *event, void *game)
{
    if (cg_event_get_kind(event) == CG_EVENT_BET_REJECTED)
        say(game, CG_TOPIC_VERDICT);
    else if (cg_event_get_kind(event) == CG_EVENT_SAVE_FAILED)
        printf("Nicht gespeichert: %s\n", cg_event_get_message(event));
    else if (cg_event_get_kind(event) == CG_EVENT_WINS_REPORTED)
        say(game, CG_TOPIC_SCORES);
}

/* NULL at the end of the input. */
static const char *ask(const char *question)
{
    static char line[256];
    printf("%s> ", question);
    if (fflush(stdout) != 0 || !fgets(line, sizeof line, stdin))
        return NULL;
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static size_t menu_index(const char *answer) { return (size_t)strtoul(answer, NULL, 10) - 1; }

static void obey(cg_game *game, const char *answer)
{
    cg_command command = cg_game_command_at(game, menu_index(answer));
    if (*answer == 'z') {
        if (cg_game_undo(game) != CG_OK)
            puts("Es gibt nichts zurückzunehmen.");
    } else if (*answer == 't') {
        cg_status status = cg_game_hint(game, &command, NULL, 0);
        printf("Tipp: %s\n", status == CG_OK ? german(cg_command_name(command)) : "jetzt keiner");
    } else if (cg_game_is_legal(game, command)) {
        const char *bet = command == CG_COMMAND_BET ? ask(german("bet")) : NULL;
        cg_game_run(game, command, bet, bet ? strlen(bet) : 0, NULL);
    } else {
        puts("Das geht jetzt nicht.");
    }
}

static cg_status choose_game(cg_game **game, const char *seed, cg_error **error)
{
    for (size_t i = 0; cg_game_name_at(i); i++)
        printf("%zu %s\n", i + 1, translate(cg_game_name_at(i), cg_game_title_at(i)));
    const char *answer = ask("Spiel");
    if (cg_game_new(game, answer ? cg_game_name_at(menu_index(answer)) : NULL) != CG_OK)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "Dieses Spiel gibt es nicht.");
    if (seed)
        cg_game_set_seed(*game, strtoull(seed, NULL, 10));
    cg_game_keep_history(*game, true);
    return cg_game_keep_in_file(*game, SAVE_FILE, error);
}

int main(int argc, char **argv)
{
    cg_game *game;
    cg_error *error;
    cg_status status = cg_game_resume(&game, SAVE_FILE, &error);
    if (status == CG_NOT_AVAILABLE) {
        cg_error_free(error);
        status = choose_game(&game, argc > 1 ? argv[1] : NULL, &error);
    }
    if (status == CG_OK && (status = cg_game_listen(game, hear, game, NULL)) == CG_OK) {
        say(game, CG_TOPIC_RULES);
        for (draw(game); cg_game_get_phase(game) != CG_PHASE_EXITED; draw(game)) {
            offer_commands(game);
            const char *answer = ask("");
            if (!answer || *answer == 'q') {
                puts("Was gespeichert ist, geht beim nächsten Start weiter.");
                break;
            }
            obey(game, answer);
        }
    } else {
        fprintf(stderr, "%s\n", error ? cg_error_get_message(error) : cg_status_message(status));
    }
    cg_error_free(error);
    cg_game_free(game);
    return status == CG_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
