/* Any game as saved text. Each version only adds lines, so one reader takes them all. */
#include "game/fair.h"
#include "game/options.h"
#include "game/scoring.h"

#include <inttypes.h>
#include <stdlib.h>

/* An unsaved record's time is on its first line, and each later field has a line of its own. */
enum { GAME_VERSION = 3, FIRST_LATER_FIELD = CG_FIELD_PLAYER };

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

/* Text of several lines takes a "with" line for each. */
static void write_field(const cg_record *record, cg_field field, cgi_writer *writer)
{
    const char *text = cg_record_get_text(record, field);
    if (!text)
        cgi_write(writer, "with %s %" PRId64 "\n", cg_field_name(field),
                  cg_record_get_number(record, field));
    while (text && *text) {
        size_t length = strcspn(text, "\n");
        cgi_write(writer, "with %s %.*s\n", cg_field_name(field), (int)length, text);
        text += length + (text[length] == '\n');
    }
}

static void write_unsaved(const cg_record *record, cgi_writer *writer)
{
    if (record->kind == CG_RECORD_WIN)
        cgi_write(writer, "unsaved %s", cg_side_name((cg_side)record->value));
    else
        cgi_write(writer, "unsaved %" PRId64, record->value);
    cgi_write(writer, " %" PRId64 "\n", record->time);
    for (int field = FIRST_LATER_FIELD; field <= CGI_LAST_FIELD; field++) {
        if (cg_record_has(record, (cg_field)field))
            write_field(record, (cg_field)field, writer);
    }
}

static cg_status save(const cg_game *game, bool is_kept, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    /* An id costs a system call, so a game that is not recorded gets one only when it is copied. */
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
        write_unsaved(&game->unsaved.items[i], &writer);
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
        if (cgi_read_sees(*reader, type->name))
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

static void copy_rest_of_line(cgi_reader *reader, cgi_writer *writer)
{
    const char *text;
    size_t length = cgi_read_rest_of_line(reader, &text);
    cgi_read_require(reader,
                     length > 0 && length <= CGI_LONGEST_RULES && !memchr(text, '\0', length),
                     "the rest of this line is missing, too long or not text");
    if (reader->status == CG_OK)
        cgi_write(writer, "%.*s", (int)length, text);
}

/* The rest of the line, which must suit the field. */
static void read_text(cgi_reader *reader, cg_field field, char *text, size_t size)
{
    char line[CGI_LONGEST_RULES + 1] = "";
    copy_rest_of_line(reader, &(cgi_writer){.buffer = line, .size = sizeof line});
    cg_error *error;
    cg_status status = cgi_field_check(field, line, &error);
    cgi_read_require_ok(reader, status, error);
    cgi_write(&(cgi_writer){.buffer = text, .size = size}, "%s",
              reader->status == CG_OK ? line : "");
}

static void read_credits(cg_game *game, cgi_reader *reader)
{
    cgi_credits *credits = &game->credits;
    if (cgi_read_line_if(reader, "player"))
        read_text(reader, CG_FIELD_PLAYER, credits->player, sizeof credits->player);
    if (cgi_read_line_if(reader, "station"))
        read_text(reader, CG_FIELD_STATION, credits->station, sizeof credits->station);
    if (cg_game_is_running(game) && !cgi_is_fair(game) && cgi_read_line_if(reader, "id"))
        read_text(reader, CG_FIELD_ID, credits->id, sizeof credits->id);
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

static bool read_field_name_if(cgi_reader *reader, cg_field field)
{
    cgi_reader ahead = *reader;
    if (!cgi_read_line_if(&ahead, "with") || !cgi_read_if(&ahead, cg_field_name(field)))
        return false;
    *reader = ahead;
    return true;
}

static void copy_field_lines(cgi_reader *reader, cg_field field, cgi_writer *writer)
{
    bool has_lines = field == CG_FIELD_HISTORY;
    do {
        copy_rest_of_line(reader, writer);
        cgi_write(writer, "%s", has_lines ? "\n" : "");
    } while (has_lines && read_field_name_if(reader, field));
}

static bool holds_text(cg_field field)
{
    return field <= CG_FIELD_RULES || field == CG_FIELD_HISTORY;
}

static void read_field(cg_record *record, cg_field field, cgi_reader *reader)
{
    cg_error *error = NULL;
    cg_status status = CG_OUT_OF_MEMORY;
    if (!holds_text(field)) {
        status = cg_record_set_number(record, field,
                                      (int64_t)cgi_read_number(reader, 0, CG_BANK_LIMIT), &error);
    } else {
        cgi_writer measure = {0};
        cgi_reader ahead = *reader;
        ahead.error = NULL;
        copy_field_lines(&ahead, field, &measure);
        char *text = calloc(measure.length + 1, 1);
        if (text) {
            copy_field_lines(reader, field,
                             &(cgi_writer){.buffer = text, .size = measure.length + 1});
            status = cg_record_set_text(record, field, text, &error);
        }
        free(text);
    }
    cgi_read_require_ok(reader, status, error);
}

static void read_unsaved(cg_game *game, cgi_reader *reader)
{
    bool has_stakes = game->type->stakes != NULL;
    int64_t value = has_stakes ? (int64_t)cgi_read_number(reader, CG_BET_STEP, CG_BANK_LIMIT)
                               : cgi_read_side(reader);
    cg_record *record;
    if (cg_record_new(&record, has_stakes ? CG_RECORD_HIGH_SCORE : CG_RECORD_WIN, value, NULL) !=
        CG_OK) {
        cgi_read_out_of_memory(reader);
        return;
    }
    record->time = (int64_t)cgi_read_number(reader, 0, CGI_LATEST_TIME);
    for (int field = FIRST_LATER_FIELD; field <= CGI_LAST_FIELD; field++) {
        if (read_field_name_if(reader, (cg_field)field))
            read_field(record, (cg_field)field, reader);
    }
    /* The room that was kept for a running game's own score must still be there. */
    if (cgi_records_add(&game->unsaved, record) != CG_OK ||
        cgi_records_reserve(&game->unsaved, 1) != CG_OK)
        cgi_read_out_of_memory(reader);
    cg_record_free(record);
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
        read_unsaved(*game, &reader);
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
