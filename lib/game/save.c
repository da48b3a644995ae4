/* Any game as saved text. Each version only adds lines, so one reader takes them all. */
#include "game/fair.h"
#include "game/options.h"
#include "game/record_text.h"
#include "game/scoring.h"

#include <stdlib.h>

enum { GAME_VERSION = 3 };

static void write_source(const cg_game *game, cgi_writer *writer)
{
    if (cgi_is_fair(game)) {
        cgi_write(writer, "source fair\n");
        cgi_write_proof(&game->proof, true, writer);
    } else {
        cgi_source_write(&game->source, writer);
    }
}

static void write_credits(const cg_game *game, cgi_writer *writer)
{
    const cgi_credits *credits = &game->credits;
    if (*credits->player)
        cgi_write(writer, "player %s\n", credits->player);
    if (*credits->station)
        cgi_write(writer, "station %s\n", credits->station);
    if (*credits->id && cg_game_is_running(game) && !cgi_is_fair(game))
        cgi_write(writer, "id %s\n", credits->id);
    if (credits->always_practice)
        cgi_write(writer, "practice-table\n");
    if (credits->was_practice)
        cgi_write(writer, "practice-game\n");
}

/* A path may hold any byte, so those that would end a word are written as `%` and two digits. */
static void write_kept(const char *scores_path, cgi_writer *writer)
{
    cgi_write(writer, "kept%s", scores_path ? "\nscores " : "");
    for (const char *at = scores_path; at && *at; at++) {
        bool is_plain = (unsigned char)*at > ' ' && *at != '%';
        cgi_write(writer, is_plain ? "%c" : "%%%02X", (unsigned char)*at);
    }
    cgi_write(writer, "\n");
}

static cg_status save(const cg_game *game, bool is_kept, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    /* An id costs a system call, so a game that is not recorded gets one only when it is saved. */
    if (cg_game_is_running(game) && !cg_game_is_practice(game) && !cgi_ensure_id((cg_game *)game))
        return CG_NO_ENTROPY;
    cgi_rules rules = cgi_game_rules(game);
    cgi_write_start(&writer, game->type->name, GAME_VERSION);
    cgi_write_rules(game->type, &rules, CGI_AS_IN_SAVES, &writer);
    game->type->write_table(game, &writer);
    write_source(game, &writer);
    write_credits(game, &writer);
    if (is_kept)
        write_kept(cg_game_get_scores_path(game), &writer);
    for (size_t i = 0; i < game->unsaved.count; i++)
        cgi_write_unsaved(&game->unsaved.items[i], &writer);
    cgi_history_write(game, &writer);
    return cgi_write_end(&writer, needed);
}

cg_status cg_game_save(const cg_game *game, char *buffer, size_t size, size_t *needed)
{
    return save(game, false, buffer, size, needed);
}

cg_status cgi_game_save_to_keep(const cg_game *game, char *buffer, size_t size, size_t *needed)
{
    return save(game, true, buffer, size, needed);
}

char *cgi_game_text(const cg_game *game,
                    cg_status (*write)(const cg_game *, char *, size_t, size_t *))
{
    size_t size;
    char *text = write(game, NULL, 0, &size) == CG_BUFFER_TOO_SMALL ? malloc(size) : NULL;
    if (text)
        write(game, text, size, NULL);
    return text;
}

const cgi_game_type *cgi_peek_game_name(cgi_reader *reader, const cgi_game_type *wanted)
{
    char names[CGI_RULES_ROOM] = "";
    cgi_writer writer = {.buffer = names, .size = sizeof names};
    const cgi_game_type *type;
    for (size_t i = 0; (type = cgi_game_type_at(i)) != NULL; i++) {
        if (wanted && type != wanted)
            continue;
        cgi_reader ahead = *reader;
        if (cgi_read_if(&ahead, type->name))
            return type;
        cgi_write(&writer, "%s\"%s\"", *names ? " or " : "", type->name);
    }
    cgi_read_expected(reader, names);
    return NULL;
}

cg_phase cgi_read_phase(cgi_reader *reader)
{
    cgi_read_line(reader, "phase");
    for (cg_phase phase = CG_PHASE_IDLE; *cg_phase_name(phase); phase++) {
        if (cgi_read_if(reader, cg_phase_name(phase)))
            return phase;
    }
    cgi_read_expected(reader, "a phase");
    return CG_PHASE_NONE;
}

cg_side cgi_read_side(cgi_reader *reader)
{
    if (cgi_read_if(reader, cg_side_name(CG_SIDE_COMPUTER)))
        return CG_SIDE_COMPUTER;
    if (!cgi_read_if(reader, cg_side_name(CG_SIDE_PLAYER)))
        cgi_read_expected(reader, "player or computer");
    return CG_SIDE_PLAYER;
}

static void read_credits(cg_game *game, cgi_reader *reader)
{
    cgi_credits *credits = &game->credits;
    if (cgi_read_line_if(reader, "player"))
        cgi_read_field_text(reader, CG_FIELD_PLAYER, credits->player, sizeof credits->player);
    if (cgi_read_line_if(reader, "station"))
        cgi_read_field_text(reader, CG_FIELD_STATION, credits->station, sizeof credits->station);
    if (cg_game_is_running(game) && !cgi_is_fair(game) && cgi_read_line_if(reader, "id"))
        cgi_read_field_text(reader, CG_FIELD_ID, credits->id, sizeof credits->id);
    credits->always_practice = cgi_read_line_if(reader, "practice-table");
    credits->was_practice = cgi_read_line_if(reader, "practice-game");
    game->keeps_books = credits->was_practice || *credits->id;
}

static void read_source(cg_game *game, cgi_reader *reader)
{
    cgi_reader ahead = *reader;
    if (!cgi_read_line_if(&ahead, "source") || !cgi_read_if(&ahead, "fair")) {
        cgi_source_read(&game->source, reader);
        return;
    }
    *reader = ahead;
    reader->status = cgi_require_hash(reader->error);
    cgi_proof proof = {0};
    cg_proof found = cgi_read_proof(&proof, reader);
    cgi_read_require(reader, found == CG_PROOF_CHECKED, "the commitment or the key is missing");
    cgi_use_proof(game, &proof);
}

static void read_scores_path(cg_game *game, cgi_reader *reader)
{
    const char *text;
    size_t length = cgi_read_any_word(reader, &text);
    char *path = game->scores_path = calloc(length + 1, 1);
    if (!path || cgi_records_reserve_score(&game->unsaved) != CG_OK) {
        cgi_read_out_of_memory(reader);
        return;
    }
    for (size_t at = 0; at < length; path++) {
        *path = text[at++];
        if (*path == '%' && at + 2 <= length) {
            *path = (char)strtoul((char[]){text[at], text[at + 1], '\0'}, NULL, 16);
            at += 2;
        }
        cgi_read_require(reader, *path != '\0', "that is not a path");
    }
    cgi_read_require(reader, length > 0, "the path is missing");
    game->keeps_books = true;
}

cg_status cgi_game_load(cg_game **game, const cgi_game_type *wanted, const char *text,
                        size_t length, cg_error **error)
{
    if (!game)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    *game = NULL;
    cgi_reader reader = cgi_read_start(text, length, error);
    const cgi_game_type *type = cgi_peek_game_name(&reader, wanted);
    if (!type)
        return reader.status;
    if (cgi_game_new(game, type) != CG_OK)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    cgi_read_kind(&reader, type->name, GAME_VERSION);
    cgi_rules rules = cgi_read_rules(type, CGI_AS_IN_SAVES, &reader);
    cgi_game_put_rules(*game, &rules);
    type->read_table(*game, &reader);
    read_source(*game, &reader);
    read_credits(*game, &reader);
    bool is_kept = cgi_read_line_if(&reader, "kept");
    if (is_kept && cgi_read_line_if(&reader, "scores"))
        read_scores_path(*game, &reader);
    while (cgi_read_line_if(&reader, "unsaved"))
        cgi_read_unsaved(*game, &reader);
    cgi_history_read(*game, &reader);
    const cgi_history *history = &(*game)->history;
    bool has_history = cg_game_is_running(*game) ? history->whole : history->wanted;
    cgi_read_require(&reader, has_history || !cgi_is_fair(*game), "a fair game needs its history");
    cgi_read_line(&reader, "end");
    if (is_kept)
        cgi_read_later_moves(*game, &reader);
    return cgi_game_keep_if_ok(game, cgi_read_nothing_more(&reader));
}

cg_status cg_game_load(cg_game **game, const char *text, size_t length, cg_error **error)
{
    return cgi_game_load(game, NULL, text, length, error);
}
