#include "core/names.h"
#include "core/utf8.h"

#include <cardgames/game.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *label;
    const char *help;
} command_words;

static command_words words_of(cg_command command)
{
    static const command_words words[] = {
        [CG_COMMAND_NONE] = {"", "", ""},
        [CG_COMMAND_BEGIN] = {"begin", "Begin Game", "Turn over the left card."},
        [CG_COMMAND_BET] = {"bet", "Place Bet", "Stake some of your balance on the next guess."},
        [CG_COMMAND_HIGHER] = {"higher", "Higher", "Guess that the right card is higher."},
        [CG_COMMAND_LOWER] = {"lower", "Lower", "Guess that the right card is lower."},
        [CG_COMMAND_NEXT] = {"next", "Next Card", "Move the right card to the left."},
        [CG_COMMAND_RESET] = {"reset", "Reset", "End this game and go back to the start."},
        [CG_COMMAND_START] = {"start", "Start", "Deal a new hand."},
        [CG_COMMAND_SCORES] = {"scores", "Scores", "Show how many games each side has won."},
        [CG_COMMAND_STICK] = {"stick", "Stick", "Keep your hand, and let the computer finish."},
        [CG_COMMAND_TWIST] = {"twist", "Twist", "Draw another card."},
        [CG_COMMAND_PLAY_AGAIN] = {"play_again", "Play Again", "Clear the table for another hand."},
        [CG_COMMAND_EXIT] = {"exit", "Exit", "Leave the table."},
        [CG_COMMAND_FORFEIT] = {"forfeit", "Forfeit", "Give up the hand."},
    };
    return words[(size_t)command < CGI_COUNT(words) ? command : CG_COMMAND_NONE];
}

const char *cg_command_name(cg_command command) { return words_of(command).name; }

const char *cg_command_label(cg_command command) { return words_of(command).label; }

const char *cg_command_help(cg_command command) { return words_of(command).help; }

static char folded(char byte) { return (char)(byte == '-' || byte == '_' ? ' ' : cgi_lower(byte)); }

bool cgi_spells(const char *text, size_t length, const char *words)
{
    if (length != strlen(words))
        return false;
    for (size_t i = 0; i < length; i++) {
        if (folded(text[i]) != folded(words[i]))
            return false;
    }
    return true;
}

cg_status cg_command_parse(cg_command *command, const char *text, size_t length)
{
    if (!command)
        return CG_INVALID_ARGUMENT;
    for (*command = CG_COMMAND_BEGIN; text && *command <= CG_COMMAND_EXIT; ++*command) {
        if (cgi_spells(text, length, cg_command_name(*command)) ||
            cgi_spells(text, length, cg_command_label(*command)))
            return CG_OK;
    }
    *command = CG_COMMAND_NONE;
    return CG_INVALID_ARGUMENT;
}

const char *cg_phase_name(cg_phase phase)
{
    static const char *const names[] = {
        [CG_PHASE_IDLE] = "idle",         [CG_PHASE_BETTING] = "betting",
        [CG_PHASE_GUESSING] = "guessing", [CG_PHASE_REVEALED] = "revealed",
        [CG_PHASE_OPENING] = "opening",   [CG_PHASE_PLAYING] = "playing",
        [CG_PHASE_OVER] = "over",         [CG_PHASE_EXITED] = "exited",
    };
    return CGI_NAME(names, phase);
}

const char *cg_phase_label(cg_phase phase)
{
    static const char *const labels[] = {
        [CG_PHASE_IDLE] = "Ready",        [CG_PHASE_BETTING] = "Betting",
        [CG_PHASE_GUESSING] = "Guessing", [CG_PHASE_REVEALED] = "Revealed",
        [CG_PHASE_OPENING] = "Ready",     [CG_PHASE_PLAYING] = "Playing",
        [CG_PHASE_OVER] = "Game Over",    [CG_PHASE_EXITED] = "Left the Table",
    };
    return CGI_NAME(labels, phase);
}

const char *cg_side_name(cg_side side)
{
    static const char *const names[] = {
        [CG_SIDE_PLAYER] = "player",
        [CG_SIDE_COMPUTER] = "computer",
    };
    return CGI_NAME(names, side);
}

const char *cg_place_name(cg_place place)
{
    static const char *const names[] = {
        [CG_PLACE_PLAYER] = "player",
        [CG_PLACE_COMPUTER] = "computer",
        [CG_PLACE_LEFT] = "left",
        [CG_PLACE_RIGHT] = "right",
    };
    return CGI_NAME(names, place);
}

const char *cg_outcome_name(cg_outcome outcome)
{
    static const char *const names[] = {
        [CG_OUTCOME_WON] = "won",
        [CG_OUTCOME_LOST] = "lost",
        [CG_OUTCOME_PUSH] = "push",
    };
    return CGI_NAME(names, outcome);
}

const char *cg_reason_name(cg_reason reason)
{
    static const char *const names[] = {
        [CG_REASON_BROKE] = "broke",       [CG_REASON_BANK_LIMIT] = "bank_limit",
        [CG_REASON_RESET] = "reset",       [CG_REASON_EXIT] = "exit",
        [CG_REASON_BUST] = "bust",         [CG_REASON_TWENTY_ONE] = "twenty_one",
        [CG_REASON_SHOWDOWN] = "showdown", [CG_REASON_FORFEIT] = "forfeit",
    };
    return CGI_NAME(names, reason);
}
