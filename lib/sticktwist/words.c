/* What Stick or Twist says to the player. */
#include "sticktwist/handle.h"

static void say_result(cgi_position end, cgi_sentences *said)
{
    bool won = end.winner == CG_SIDE_PLAYER;
    if (end.reason == CG_REASON_FORFEIT)
        cgi_say(said, "forfeited", "The computer wins: you left the hand unfinished.");
    else if (end.reason == CG_REASON_BUST && won)
        cgi_say(said, "computer_bust", "You win: the computer is bust, over 21.");
    else if (end.reason == CG_REASON_BUST && cgi_is_bust(end.computer))
        cgi_say(said, "both_bust", "The computer wins: both are over 21, but you went bust first.");
    else if (end.reason == CG_REASON_BUST)
        cgi_say(said, "player_bust", "The computer wins: you are bust, over 21.");
    else if (end.reason == CG_REASON_TWENTY_ONE && won)
        cgi_say(said, "player_twenty_one", "You win with 21.");
    else if (end.reason == CG_REASON_TWENTY_ONE)
        cgi_say(said, "computer_twenty_one", "The computer wins with 21.");
    else if (end.player == end.computer)
        cgi_say(said, "totals_tied", "The computer wins the tie.");
    else if (won)
        cgi_say(said, "player_higher", "You win with the higher total.");
    else
        cgi_say(said, "computer_higher", "The computer wins with the higher total.");
}

static void say_rules(const cgi_sticktwist_rules *rules, cgi_sentences *said)
{
    cgi_say(said, "near_21", "Get nearer to 21 than the computer without going over.");
    cgi_say(said, "bust_loses", "Over 21 is bust, and the first to go bust loses.");
    cgi_say(said, "twenty_one_wins", "Exactly 21 wins at once.");
    cgi_say(said, "card_values", "Aces count 11, and J, Q and K count 10.");
    cgi_say(said, "twist_draws",
            "Twist to draw a card; the computer draws too unless it is ahead.");
    if (rules->computer_draws == CGI_DRAWS_ONCE)
        cgi_say(said, "draws_once", "Stick, and it draws one last card.");
    else if (rules->computer_draws == CGI_DRAWS_TO_17)
        cgi_say(said, "draws_to_17", "Stick, and it draws until it has 17 or more.");
    else
        cgi_say(said, "draws_until_level", "Stick, and it draws for as long as it is behind.");
    if (rules->computer_cards == 1)
        cgi_say(said, "wins_ties_one_card", "The computer wins ties, and starts with one card.");
    else
        cgi_say(said, "wins_ties", "The computer wins ties.");
}

void cgi_sticktwist_say(const cg_game *any, cg_topic topic, cgi_sentences *said)
{
    const cg_sticktwist *game = (const cg_sticktwist *)any;
    bool ended = game->table.position.step == CGI_STEP_DONE;
    if (topic == CG_TOPIC_RULES)
        say_rules(&game->rules, said);
    else if (ended && (topic == CG_TOPIC_RESULT || topic == CG_TOPIC_PROMPT))
        say_result(game->table.position, said);
    else if (topic == CG_TOPIC_PROMPT && any->phase == CG_PHASE_OPENING)
        cgi_say(said, "start_game", "Start a game, or look at the scores.");
    else if (topic == CG_TOPIC_PROMPT)
        cgi_say(said, "stick_or_twist", "Stick with your hand, or twist for another card?");
}
