/* Plain mode: sentences, one fact a line, that read well aloud and in a log. */
#include "admin/records.h"
#include "platform/system.h"
#include "play/dialogue.h"
#include "views/views.h"

static void prompt(void)
{
    /* Piped input is not echoed, so its prompt must end its own line. */
    fputs(system_is_terminal(stdin) ? "> " : ">\n", stdout);
}

static void say(const cg_game *game, cg_topic topic)
{
    paragraph words = said(game, topic);
    if (words.text[0])
        print_paragraph(0, words.text);
}

static const char *typed_form(cg_command command)
{
    return command == CG_COMMAND_BET ? "bet AMOUNT" : cg_command_name(command);
}

static void show_commitment(const cg_game *game)
{
    if (!cg_game_get_commitment(game) || cg_game_is_running(game) || cg_game_get_key(game))
        return;
    printf("Commitment: %s\n", cg_game_get_commitment(game));
    if (cg_game_get_phrase(game)[0])
        printf("Phrase: %s\n", escaped(cg_game_get_phrase(game)).text);
}

static void show_table(const dialogue *talk)
{
    const cg_game *game = talk->game;
    if (cg_game_get_phase(game) == CG_PHASE_EXITED) {
        puts(cg_game_get_prompt(game));
        return;
    }
    putchar('\n');
    view_named(cg_game_get_name(game))->print_table(game);
    say(game, CG_TOPIC_PAYS);
    show_commitment(game);
    puts(cg_game_get_prompt(game));
    if (!talk->session)
        return;
    const char *before = "Commands: ";
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        if (cg_game_is_legal(game, command)) {
            printf("%s%s", before, typed_form(command));
            before = ", ";
        }
    }
    puts(cg_game_can_undo(game) ? ", undo" : "");
    prompt();
}

static void greet(dialogue *talk)
{
    puts(cg_game_get_title(talk->game));
    say(talk->game, CG_TOPIC_RULES);
    if (talk->record) {
        fputs("\nRecord:", stdout);
        print_record(talk->record);
    }
    if (talk->session)
        printf("Type help for the commands, %sor quit to leave.\n",
               dialogue_offers(talk, REQUEST_HINT) ? "hint for the odds, " : "");
    show_table(talk);
}

static void tell_card(const cg_event *event)
{
    const char *card = cg_card_label(cg_event_get_card(event));
    cg_place place = cg_event_get_place(event);
    if (place == CG_PLACE_PLAYER || place == CG_PLACE_COMPUTER)
        printf("%s the %s.\n", place == CG_PLACE_PLAYER ? "You draw" : "The computer draws", card);
    else
        printf("The %s card is the %s.\n", cg_place_name(place), card);
}

static void hear(const cg_event *event, void *context)
{
    dialogue *talk = context;
    if (talk->replayed != CG_COMMAND_NONE)
        printf("> %s\n", cg_command_label(talk->replayed));
    talk->replayed = CG_COMMAND_NONE;
    switch (cg_event_get_kind(event)) {
    case CG_EVENT_CARD_DEALT:
        tell_card(event);
        break;
    case CG_EVENT_CARD_MOVED:
        printf("The %s moves to the left.\n", cg_card_label(cg_event_get_card(event)));
        break;
    case CG_EVENT_BET_PLACED:
        printf("You bet %s.\n", dollars(cg_event_get_amount(event)).text);
        break;
    case CG_EVENT_BET_SETTLED:
        say(talk->game, CG_TOPIC_RESULT);
        break;
    case CG_EVENT_GAME_OVER: /* the prompt then gives the reason */
        if (cg_event_get_winner(event) != CG_SIDE_NONE)
            printf("Winner: %s.\n", cg_side_name(cg_event_get_winner(event)));
        if (cg_event_get_key(event))
            printf("Key: %s\n", cg_event_get_key(event));
        if (cg_event_get_history(event) && talk->session) /* a text score file keeps no history */
            printf("To check the deal, put these lines in a file for 'cardgames replay':\n%s",
                   cg_event_get_history(event));
        break;
    case CG_EVENT_SCORE_RECORDED:
        puts(cg_event_is_repeat(event)
                 ? "This game was recorded before, from another copy. That first result stands."
                 : "The score is recorded.");
        break;
    case CG_EVENT_SCORE_UNSAVED:
        fflush(stdout);
        note("the score is not saved yet, and will be tried again: %s",
             cg_event_get_message(event));
        break;
    case CG_EVENT_SAVE_FAILED:
        fflush(stdout);
        note("the game is not saved: %s", cg_event_get_message(event));
        break;
    case CG_EVENT_WINS_REPORTED:
        say(talk->game, CG_TOPIC_SCORES);
        break;
    case CG_EVENT_MOVE_UNDONE:
        puts("The last move is taken back.");
        break;
    case CG_EVENT_TABLE_CLEARED:
        puts("The table is cleared.");
        break;
    default:
        break;
    }
}

static void show_help(const dialogue *talk)
{
    const cg_game *game = talk->game;
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++)
        printf("  %-12s%s\n", typed_form(command), cg_command_help(command));
    for (const extra_line *line = extra_lines; line->name; line++) {
        if (dialogue_offers(talk, line->kind))
            printf("  %-12s%s\n", line->name, line->help);
    }
}

static void show_hint(const cg_game *game)
{
    hint odds;
    if (hint_get(&odds, game) != CG_OK)
        return;
    printf("%s. %s move: %s.\n", hint_chances(&odds, cg_command_name).text,
           cg_game_get_hint_label(game), cg_command_name(odds.best));
    for (size_t i = 0; i < odds.count; i++) {
        double change;
        if (cg_game_expected_change(game, odds.moves[i], &change) == CG_OK)
            printf("On average, %s %s %s.\n", cg_command_name(odds.moves[i]),
                   change < 0 ? "loses" : "wins",
                   dollars_and_cents(change < 0 ? -change : change).text);
    }
}

static void answer(dialogue *talk, const reply *outcome)
{
    if (outcome->error)
        puts(outcome->message);
    if (outcome->help)
        show_help(talk);
    if (outcome->hint)
        show_hint(talk->game);
    show_table(talk);
}

const dialogue_style in_words = {greet, hear, answer, prompt};
