/* cardgames._native: the public C API, function for function. The typed package is its only user.
 *
 * A failure raises, out-parameters come back as a tuple, and a constructor fills in the empty
 * Handle that it is given. No borrowed pointer ever reaches Python. */
%module(package="cardgames") native

%{
#include <cardgames/cardgames.h>
#include <cardgames/csv.h>
#include <cardgames/fair.h>
%}

%include "errors.i"
%include "values.i"
%include "records.i"
%include "handle.i"
%include "callbacks.i"
%include "handle_arguments.i"
%include "games.i"
%include "interrupts.i"
%include "gil.i"
%include "arrays.i"

%include <cardgames/base.h>
%include <cardgames/status.h>
%include <cardgames/address.h>
%include <cardgames/card.h>
%include <cardgames/card_art.h>
%include <cardgames/listener.h>
%include <cardgames/game.h>
%include <cardgames/bet.h>
%include <cardgames/record.h>
%include <cardgames/event.h>
%include <cardgames/deck.h>
%include <cardgames/scores.h>
%include <cardgames/custom_scores.h>
%include <cardgames/score_list.h>
%include <cardgames/corrections.h>

%include "queries.i"
%include <cardgames/query.h>
%include <cardgames/csv.h>
%include <cardgames/transfer.h>

%include "kept_scores.i"
%include <cardgames/any_game.h>
%clear cg_scores *scores;

%include <cardgames/option.h>
%include <cardgames/history.h>
%ignore cg_history_verify_hashed;
%include <cardgames/fair.h>
%include <cardgames/protocol.h>
%include <cardgames/house.h>
%include <cardgames/sentence.h>
%include <cardgames/highlow.h>
%include <cardgames/sticktwist.h>
%include <cardgames/odds.h>
%include <cardgames/simulation.h>
%include <cardgames/whole_game.h>
%include <cardgames/game_batch.h>
