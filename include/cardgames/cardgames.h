/** @file
 *  @brief The whole public API. */
#ifndef CARDGAMES_CARDGAMES_H
#define CARDGAMES_CARDGAMES_H

#include <cardgames/address.h>
#include <cardgames/any_game.h>
#include <cardgames/base.h>
#include <cardgames/bet.h>
#include <cardgames/card.h>
#include <cardgames/card_art.h>
#include <cardgames/corrections.h>
#include <cardgames/csv.h>
#include <cardgames/custom_scores.h>
#include <cardgames/deck.h>
#include <cardgames/event.h>
#include <cardgames/fair.h>
#include <cardgames/game.h>
#include <cardgames/game_batch.h>
#include <cardgames/highlow.h>
#include <cardgames/history.h>
#include <cardgames/house.h>
#include <cardgames/listener.h>
#include <cardgames/odds.h>
#include <cardgames/option.h>
#include <cardgames/protocol.h>
#include <cardgames/query.h>
#include <cardgames/record.h>
#include <cardgames/score_list.h>
#include <cardgames/scores.h>
#include <cardgames/sentence.h>
#include <cardgames/simulation.h>
#include <cardgames/status.h>
#include <cardgames/sticktwist.h>
#include <cardgames/transfer.h>
#include <cardgames/whole_game.h>

#endif
