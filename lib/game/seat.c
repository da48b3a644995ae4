#include "game/seat.h"

#include "core/bet_rules.h"
#include "scores/scores.h"

#include <inttypes.h>

void cgi_seat_release(cgi_seat *seat)
{
    cgi_source_set_unseeded(&seat->source);
    cgi_records_release(&seat->unsaved);
    cgi_scores_release(seat->scores);
}

cg_status cgi_seat_set_scores(cgi_seat *seat, cg_scores *scores)
{
    if (scores && cgi_records_reserve(&seat->unsaved, 1) != CG_OK)
        return CG_OUT_OF_MEMORY;
    cg_scores *old = seat->scores;
    seat->scores = cgi_scores_retain(scores);
    cgi_scores_release(old); /* last, since a custom destroy function may free this game */
    return CG_OK;
}

cg_status cgi_seat_take_unsaved(cgi_seat *seat, cgi_seat *other)
{
    /* One more, for the end of a game that is running. */
    cg_status status = cgi_records_reserve(&seat->unsaved, other->unsaved.count + 1);
    if (status != CG_OK)
        return status;
    for (size_t i = 0; i < other->unsaved.count; i++)
        seat->unsaved.items[seat->unsaved.count++] = other->unsaved.items[i];
    other->unsaved.count = 0;
    return CG_OK;
}

cg_status cgi_seat_store(cgi_seat *seat, cgi_emitter *emitter, cg_error **error)
{
    if (seat->unsaved.count == 0)
        return cgi_report(error, CG_OK);
    if (!seat->scores)
        return cg_error_set(error, CG_NOT_AVAILABLE,
                            "The game has unsaved scores but no repository to store them in.");
    emitter->busy = true;
    cg_status status = cg_scores_add_all(seat->scores, &seat->unsaved, error);
    emitter->busy = false;
    return status;
}

cg_error *cgi_seat_record(cgi_seat *seat, cgi_emitter *emitter, cg_record score, cgi_events *events)
{
    if (!seat->scores)
        return NULL;
    cg_error *error;
    score.time = cgi_record_time_now();
    seat->unsaved.items[seat->unsaved.count++] = score;
    if (cgi_seat_store(seat, emitter, &error) == CG_OK)
        cgi_events_add(events, CG_EVENT_SCORE_RECORDED);
    else
        cgi_events_add(events, CG_EVENT_SCORE_UNSAVED)->message = cg_error_get_message(error);
    return error;
}

cg_phase cgi_read_phase(cgi_reader *reader)
{
    cgi_read_line(reader, "phase");
    for (cg_phase phase = CG_PHASE_IDLE; phase <= CG_PHASE_EXITED; phase++) {
        if (cgi_read_if(reader, cg_phase_name(phase)))
            return phase;
    }
    cgi_read_expected(reader, "a phase");
    return CG_PHASE_NONE;
}

void cgi_seat_write(const cgi_seat *seat, cgi_writer *writer)
{
    cgi_source_write(&seat->source, writer);
    for (size_t i = 0; i < seat->unsaved.count; i++) {
        const cg_record *score = &seat->unsaved.items[i];
        if (score->kind == CG_RECORD_WIN)
            cgi_write(writer, "unsaved %s", cg_side_name((cg_side)score->value));
        else
            cgi_write(writer, "unsaved %" PRId64, score->value);
        cgi_write(writer, " %" PRId64 "\n", score->time);
    }
}

static int64_t read_score(cgi_reader *reader, cg_record_kind kind)
{
    if (kind == CG_RECORD_WIN)
        return cgi_read_side(reader);
    int64_t score = (int64_t)cgi_read_number(reader, 0, CG_BANK_LIMIT);
    cgi_read_require(reader, cgi_judge_amount(score, CG_BANK_LIMIT) == CG_VERDICT_VALID,
                     "no game has that high score");
    return score;
}

void cgi_seat_read(cgi_seat *seat, cgi_reader *reader, cg_record_kind kind)
{
    cgi_source_read(&seat->source, reader);
    while (cgi_read_line_if(reader, "unsaved")) {
        int64_t value = read_score(reader, kind);
        int64_t time = (int64_t)cgi_read_number(reader, 0, CGI_LATEST_TIME);
        if (cg_records_append(&seat->unsaved, kind, value, time) != CG_OK)
            cgi_read_out_of_memory(reader);
    }
}

cg_side cgi_read_side(cgi_reader *reader)
{
    if (cgi_read_if(reader, cg_side_name(CG_SIDE_COMPUTER)))
        return CG_SIDE_COMPUTER;
    if (!cgi_read_if(reader, cg_side_name(CG_SIDE_PLAYER)))
        cgi_read_expected(reader, "player or computer");
    return CG_SIDE_PLAYER;
}
