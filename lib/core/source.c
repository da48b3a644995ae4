#include "core/source.h"

#include "core/array.h"
#include "core/names.h"

#include <inttypes.h>
#include <string.h>

void cgi_source_set_unseeded(cgi_source *source)
{
    free(source->stack);
    *source = cgi_source_unseeded();
}

void cgi_source_set_seed(cgi_source *source, uint64_t seed)
{
    free(source->stack);
    *source = (cgi_source){.kind = CG_SOURCE_SEEDED, .random = cgi_random_from_seed(seed)};
}

cg_status cgi_source_set_cards(cgi_source *source, const cg_card *cards, size_t count)
{
    cg_card *stack = NULL;
    if (count > 0) {
        if (!cards)
            return CG_INVALID_ARGUMENT;
        for (size_t i = 0; i < count; i++) {
            if (!cgi_is_card(cards[i]))
                return CG_INVALID_ARGUMENT;
        }
        stack = calloc(count, sizeof *stack);
        if (!stack)
            return CG_OUT_OF_MEMORY;
        memcpy(stack, cards, count * sizeof *stack);
    }
    free(source->stack);
    *source = (cgi_source){.kind = CG_SOURCE_STACKED, .stack = stack, .count = count};
    return CG_OK;
}

cg_status cgi_source_clone(cgi_source *clone, const cgi_source *source, cg_clone_mode mode)
{
    *clone = cgi_source_unseeded();
    if (mode == CG_CLONE_FRESH_SOURCE)
        return CG_OK;
    if (mode != CG_CLONE_SAME_SOURCE)
        return CG_INVALID_ARGUMENT;
    if (source->kind == CG_SOURCE_STACKED) {
        size_t left = source->count - source->next;
        return cgi_source_set_cards(clone, left ? source->stack + source->next : NULL, left);
    }
    *clone = *source;
    return CG_OK;
}

cg_status cgi_source_next(cgi_source *source, cgi_pile pile, cg_card *card)
{
    if (source->kind == CG_SOURCE_FAIR)
        return cgi_proof_draw(source->proof, &source->word, pile, card);
    if (source->next == source->count)
        return CG_NO_MORE_CARDS;
    cg_card listed = source->stack[source->next];
    if (!cgi_pile_holds(&pile, listed))
        return CG_CARD_UNAVAILABLE;
    if (source->proof) {
        cg_card proven;
        cg_status status = cgi_proof_draw(source->proof, &source->word, pile, &proven);
        if (status != CG_OK || proven != listed)
            return status != CG_OK ? status : CG_BAD_FORMAT;
    }
    source->next++;
    *card = listed;
    return CG_OK;
}

cg_status cgi_source_put_back(cgi_source *source, const uint8_t *cards, size_t count)
{
    if (source->kind == CG_SOURCE_SEEDED) {
        /* A draw takes one random word, except for the one in 2^58 that is rejected. */
        while (count-- > 0)
            cgi_random_step_back(&source->random);
    } else if (source->kind == CG_SOURCE_STACKED) {
        if (source->next < count) {
            /* A loaded or cloned stack lacks the drawn cards. Doubling keeps regrowth rare. */
            size_t room = source->count + count;
            cg_card *stack = realloc(source->stack, (source->count + room) * sizeof *stack);
            if (!stack)
                return CG_OUT_OF_MEMORY;
            memmove(stack + room, stack, source->count * sizeof *stack);
            source->stack = stack;
            source->count += room;
            source->next += room;
        }
        while (count-- > 0)
            source->stack[--source->next] = cards[count];
    }
    return CG_OK;
}

void cgi_source_write(const cgi_source *source, cgi_writer *writer)
{
    if (source->kind == CG_SOURCE_SEEDED) {
        cgi_write(writer, "source seeded");
        for (int word = 0; word < CGI_RANDOM_WORDS; word++)
            cgi_write(writer, " %" PRIu64, source->random.state[word]);
    } else if (source->kind == CG_SOURCE_STACKED) {
        cgi_write(writer, "source stacked");
        for (size_t i = source->next; i < source->count; i++)
            cgi_write(writer, " %s", cg_card_name(source->stack[i]));
    } else {
        cgi_write(writer, "source unseeded");
    }
    cgi_write(writer, "\n");
}

static void read_stream(cgi_source *source, cgi_reader *reader)
{
    uint64_t any_bits = 0;
    source->kind = CG_SOURCE_SEEDED;
    for (int word = 0; word < CGI_RANDOM_WORDS; word++) {
        source->random.state[word] = cgi_read_number(reader, 0, UINT64_MAX);
        any_bits |= source->random.state[word];
    }
    /* No seed gives an all-zero state, and a draw from one would never end. */
    cgi_read_require(reader, any_bits != 0, "the generator's state cannot be all zeros");
}

static void read_stack(cgi_source *source, cgi_reader *reader)
{
    size_t capacity = 0;
    source->kind = CG_SOURCE_STACKED;
    while (cgi_read_has_word(reader)) {
        cg_card *stack = cgi_array_grow(source->stack, &capacity, source->count + 1, sizeof *stack);
        if (!stack) {
            cgi_read_out_of_memory(reader);
            return;
        }
        source->stack = stack;
        stack[source->count++] = cgi_read_card(reader);
    }
}

void cgi_source_read(cgi_source *source, cgi_reader *reader)
{
    cgi_read_line(reader, "source");
    if (cgi_read_if(reader, "seeded"))
        read_stream(source, reader);
    else if (cgi_read_if(reader, "stacked"))
        read_stack(source, reader);
    else if (!cgi_read_if(reader, "unseeded"))
        cgi_read_expected(reader, "unseeded, seeded or stacked");
}
