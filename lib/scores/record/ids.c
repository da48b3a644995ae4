#include "scores/record/ids.h"

#include "core/random.h"
#include "platform/host.h"

/* Each step can be undone, so no two states become one. */
static cgi_origin stir_in(cgi_origin state, uint64_t word)
{
    enum { ROUNDS = 4 };
    state.words[0] ^= word;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t half = state.words[round % 2];
        state.words[1 - round % 2] ^= cgi_splitmix64(&half);
    }
    return state;
}

cgi_origin cgi_origin_of(const cgi_source_name *source)
{
    char of_file[4400];
    const char *name = source->chosen ? source->chosen : source->path;
    if (!source->chosen && source->is_file) {
        cgi_host_name_file(source->path, of_file, sizeof of_file);
        name = of_file;
    }
    cgi_origin origin = {{0}};
    for (; name && *name; name++)
        origin = stir_in(origin, (unsigned char)*name);
    return stir_in(origin, 0);
}

cgi_id cgi_id_in_series(cgi_origin origin, uint64_t ordinal)
{
    enum { DIGITS_A_WORD = 16 };
    cgi_origin bits = stir_in(origin, ordinal);
    cgi_id id = {{0}};
    for (int i = 0; i < CGI_ID_DIGITS; i++) {
        uint64_t word = bits.words[i / DIGITS_A_WORD];
        id.text[i] = "0123456789abcdef"[word >> (60 - 4 * (i % DIGITS_A_WORD)) & 0xF];
    }
    return id;
}

void cgi_give_line_id(cg_record *record, cgi_origin origin, uint64_t ordinal, cgi_id *room)
{
    *room = cgi_id_in_series(origin, ordinal);
    record->id = room->text;
    record->id_is_of_line = true;
}

/* With a time to tell rows apart the source plays no part, so copies of one database agree. The
 * name never does, since it may have been changed in one of them. */
void cgi_give_row_id(cg_record *record, cgi_origin origin, int64_t number, cgi_id *room)
{
    if (record->time != CG_TIME_UNKNOWN)
        origin = (cgi_origin){{0, (uint64_t)record->time}};
    origin = stir_in(stir_in(origin, (uint64_t)record->kind), (uint64_t)record->value);
    *room = cgi_id_in_series(origin, (uint64_t)number);
    record->id = room->text;
}
