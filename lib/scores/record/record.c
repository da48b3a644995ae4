#include "scores/record/record.h"

#include "core/error.h"
#include "core/names.h"
#include "core/side.h"
#include "core/utf8.h"
#include "platform/clock.h"

#include <cardgames/bet.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

const char *cg_record_kind_name(cg_record_kind kind)
{
    static const char *const names[] = {
        [CG_RECORD_HIGH_SCORE] = "high_score", [CG_RECORD_WIN] = "win"};
    return CGI_NAME(names, kind);
}

typedef enum { NO_FIELD, TEXT_FIELD, NUMBER_FIELD, MARK_FIELD } field_type;

static const struct {
    const char *name;
    field_type type;
    size_t offset;
} fields[] = {
#define AT(member) offsetof(cg_record, member)
    [CG_FIELD_TIME] = {"time", NUMBER_FIELD, AT(time)},
    [CG_FIELD_PLAYER] = {"player", TEXT_FIELD, AT(player)},
    [CG_FIELD_ID] = {"id", TEXT_FIELD, AT(id)},
    [CG_FIELD_STATION] = {"station", TEXT_FIELD, AT(station)},
    [CG_FIELD_RULES] = {"rules", TEXT_FIELD, AT(rules)},
    [CG_FIELD_STARTING_BALANCE] = {"starting_balance", NUMBER_FIELD, AT(starting_balance)},
    [CG_FIELD_FINAL_BALANCE] = {"final_balance", NUMBER_FIELD, AT(final_balance)},
    [CG_FIELD_PRACTICE] = {"practice", MARK_FIELD, AT(practice)},
    [CG_FIELD_HISTORY] = {"history", TEXT_FIELD, AT(history)},
    [CG_FIELD_WAGERED] = {"wagered", NUMBER_FIELD, AT(wagered)},
    [CG_FIELD_VOID] = {"void", MARK_FIELD, AT(is_void)},
    [CG_FIELD_PLAYER_CORRECTED] = {"player_corrected", NUMBER_FIELD, AT(player_corrected)},
    [CG_FIELD_VOID_CORRECTED] = {"void_corrected", NUMBER_FIELD, AT(void_corrected)},
};

static field_type type_of(cg_field field)
{
    return (unsigned)field < CGI_COUNT(fields) ? fields[field].type : NO_FIELD;
}

const char *cg_field_name(cg_field field)
{
    return type_of(field) == NO_FIELD ? "" : fields[field].name;
}

/* Where the record keeps a field; NULL if that has another type, or there is no record. */
static void *slot_of(const cg_record *record, cg_field field, field_type type)
{
    return record && type_of(field) == type ? (char *)record + fields[field].offset : NULL;
}

cg_record_kind cg_record_get_kind(const cg_record *record)
{
    return record ? record->kind : CG_RECORD_NONE;
}

int64_t cg_record_get_value(const cg_record *record) { return record ? record->value : 0; }

int64_t cg_record_get_time(const cg_record *record)
{
    return cg_record_get_number(record, CG_FIELD_TIME);
}

const char *cg_record_get_text(const cg_record *record, cg_field field)
{
    const char **text = (const char **)slot_of(record, field, TEXT_FIELD);
    return text ? *text : NULL;
}

int64_t cg_record_get_number(const cg_record *record, cg_field field)
{
    const int64_t *number = slot_of(record, field, NUMBER_FIELD);
    const bool *mark = slot_of(record, field, MARK_FIELD);
    return number ? *number : mark && *mark;
}

bool cg_record_has(const cg_record *record, cg_field field)
{
    if (field == CG_FIELD_FINAL_BALANCE)
        field = CG_FIELD_STARTING_BALANCE;
    return cg_record_get_text(record, field) || cg_record_get_number(record, field) != 0;
}

static const char *line_fault(const char *text, size_t length)
{
    uint32_t character;
    for (size_t at = 0, size; at < length; at += size) {
        size = cgi_utf8_decode(text + at, length - at, &character);
        if (size == 0)
            return "is not valid UTF-8";
        if (cgi_is_control(character))
            return "has a control character";
    }
    return NULL;
}

const char *cgi_name_fault(const char *text, size_t length)
{
    if (length == 0)
        return "is empty";
    if (length > CGI_LONGEST_NAME)
        return "is longer than 64 bytes";
    if (text[0] == ' ' || text[length - 1] == ' ')
        return "starts or ends with a space";
    return line_fault(text, length);
}

static const char *text_fault(cg_field field, const char *text)
{
    size_t length = strlen(text);
    switch (field) {
    case CG_FIELD_ID:
        return length == CGI_ID_DIGITS && strspn(text, "0123456789abcdef") == length
                   ? NULL
                   : "is not 32 hex digits in lower case";
    case CG_FIELD_RULES:
        return length > CGI_LONGEST_RULES ? "is longer than 255 bytes" : line_fault(text, length);
    case CG_FIELD_HISTORY:
        if (length > CGI_LONGEST_HISTORY)
            return "is longer than 4 MiB";
        return cgi_utf8_is_valid(text, length) ? NULL : "is not valid UTF-8";
    default:
        return cgi_name_fault(text, length);
    }
}

cg_status cgi_field_check(cg_field field, const char *text, cg_error **error)
{
    const char *fault = text ? text_fault(field, text) : NULL;
    if (!fault)
        return cgi_report(error, CG_OK);
    char excerpt[CGI_EXCERPT_SIZE];
    bool is_name = field == CG_FIELD_PLAYER || field == CG_FIELD_STATION;
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0}, "the %s%s \"%s\" %s",
                       cg_field_name(field), is_name ? "'s name" : "",
                       cgi_excerpt(excerpt, text, strlen(text)), fault);
}

static bool is_amount(int64_t dollars) { return dollars >= 0 && dollars <= CG_BANK_LIMIT; }

static bool is_time(int64_t time) { return time >= 0 && time <= CGI_LATEST_TIME; }

/* NULL if they are all in range. */
static const char *number_fault(const cg_record *record)
{
    if (record->kind == CG_RECORD_WIN && !cgi_is_side(record->value))
        return "A winner must be the player or the computer.";
    if (record->kind != CG_RECORD_WIN && record->kind != CG_RECORD_HIGH_SCORE)
        return "A record must be a high score or a win.";
    if (!is_amount(record->value))
        return "A high score must be from 0 to 9,000,000,000,000,000.";
    if (!is_time(record->time) || !is_time(record->player_corrected) ||
        !is_time(record->void_corrected))
        return "A record's time must be from 1970 to the year 9999.";
    if (!is_amount(record->starting_balance) || !is_amount(record->final_balance))
        return "A balance must be from 0 to 9,000,000,000,000,000.";
    if (record->starting_balance == 0 && record->final_balance != 0)
        return "A final balance needs a starting balance.";
    if (!is_amount(record->wagered))
        return "The sum wagered must be from 0 to 9,000,000,000,000,000.";
    if (record->starting_balance == 0 && record->wagered != 0)
        return "The sum wagered needs a starting balance.";
    return NULL;
}

cg_status cgi_record_check_numbers(const cg_record *record, cg_error **error)
{
    const char *fault = number_fault(record);
    return fault ? cg_error_set(error, CG_INVALID_ARGUMENT, fault) : cgi_report(error, CG_OK);
}

bool cgi_record_is_valid(const cg_record *record)
{
    for (cg_field field = CG_FIELD_TIME; field <= CGI_LAST_FIELD; field++) {
        const char *text = cg_record_get_text(record, field);
        if (text && text_fault(field, text))
            return false;
    }
    return !number_fault(record);
}

int64_t cgi_record_time_now(void)
{
    int64_t now = cgi_clock_unix_seconds();
    return is_time(now) ? now : CG_TIME_UNKNOWN;
}

static size_t text_size(const char *text) { return text && *text ? strlen(text) + 1 : 0; }

cg_record cgi_record_copy_into(char *storage, cg_record record)
{
    record.storage = storage;
    for (cg_field field = CG_FIELD_TIME; field <= CGI_LAST_FIELD; field++) {
        const char **slot = (const char **)slot_of(&record, field, TEXT_FIELD);
        size_t size = slot && storage ? text_size(*slot) : 0;
        if (slot)
            *slot = size ? memcpy(storage, *slot, size) : NULL;
        if (size)
            storage += size;
    }
    return record;
}

cg_status cgi_record_copy(cg_record *copy, const cg_record *record)
{
    size_t size = 0;
    for (cg_field field = CG_FIELD_TIME; field <= CGI_LAST_FIELD; field++)
        size += text_size(cg_record_get_text(record, field));
    char *storage = size ? malloc(size) : NULL;
    if (size && !storage)
        return CG_OUT_OF_MEMORY;
    *copy = cgi_record_copy_into(storage, *record);
    return CG_OK;
}

cg_status cgi_record_replace(cg_record *record, const cg_record *changed)
{
    char *old_text = record->storage;
    cg_status status = cgi_record_copy(record, changed);
    if (status == CG_OK)
        free(old_text);
    return status;
}

cg_status cg_record_new(cg_record **record, cg_record_kind kind, int64_t value, cg_error **error)
{
    if (!record)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    *record = NULL;
    cg_record plain = {.kind = kind, .value = value};
    cg_status status = cgi_record_check_numbers(&plain, error);
    if (status != CG_OK)
        return status;
    *record = malloc(sizeof **record);
    if (!*record)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    **record = plain;
    return CG_OK;
}

void cg_record_free(cg_record *record)
{
    if (record)
        free(record->storage);
    free(record);
}

cg_status cg_record_set_text(cg_record *record, cg_field field, const char *text, cg_error **error)
{
    if (!slot_of(record, field, TEXT_FIELD))
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_status status = cgi_field_check(field, text, error);
    if (status != CG_OK)
        return status;
    cg_record changed = *record;
    *(const char **)slot_of(&changed, field, TEXT_FIELD) = text;
    if (field == CG_FIELD_ID)
        changed.bookmark = (cgi_bookmark){0};
    return cgi_report(error, cgi_record_replace(record, &changed));
}

cg_status cg_record_set_number(cg_record *record, cg_field field, int64_t number, cg_error **error)
{
    if (!record)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_record changed = *record;
    int64_t *slot = slot_of(&changed, field, NUMBER_FIELD);
    bool *mark = slot_of(&changed, field, MARK_FIELD);
    if (slot)
        *slot = number;
    else if (mark)
        *mark = number != 0;
    else
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_status status = cgi_record_check_numbers(&changed, error);
    if (status == CG_OK)
        *record = changed;
    return status;
}
