/* What the two games' handles share: a phase, a card source, and scores on their way to a
 * repository. */
#ifndef CGI_SEAT_H
#define CGI_SEAT_H

#include "core/listeners.h"
#include "core/source.h"
#include "scores/records.h"

#include <cardgames/scores.h>

typedef struct {
    cg_phase phase;
    cgi_source source;
    cg_scores *scores; /* a counted reference, or NULL */
    cg_records unsaved;
} cgi_seat;

void cgi_seat_release(cgi_seat *seat);
cg_status cgi_seat_set_scores(cgi_seat *seat, cg_scores *scores);

/* Call before a game starts, so that its end never needs memory to keep the score. */
static inline cg_status cgi_seat_reserve(cgi_seat *seat)
{
    return seat->scores ? cgi_records_reserve(&seat->unsaved, 1) : CG_OK;
}

cg_status cgi_seat_take_unsaved(cgi_seat *seat, cgi_seat *other);

/* The caller must see to `emitter->freed` afterwards. */
cg_status cgi_seat_store(cgi_seat *seat, cgi_emitter *emitter, cg_error **error);

/* With a repository, stores a finished game's score and adds the event that says how that went.
 * The event borrows from the error that is returned, so free that after delivery. */
cg_error *cgi_seat_record(cgi_seat *seat, cgi_emitter *emitter, cg_record score,
                          cgi_events *events);

cg_phase cgi_read_phase(cgi_reader *reader);
cg_side cgi_read_side(cgi_reader *reader);

/* The card source and the unsaved scores, which end every saved game. */
void cgi_seat_write(const cgi_seat *seat, cgi_writer *writer);
void cgi_seat_read(cgi_seat *seat, cgi_reader *reader, cg_record_kind kind);

#endif
