/* The quick way through score text agrees with the full grammar, and appending adds just the new
 * record. */
#include "scores/text/score_text.h"
#include "text_in_memory.h"

typedef struct {
    uint64_t digest; /* of the records, in order */
    uint64_t bad_line;
    bool like_a_list;
} reading;

static reading read_text(const char *bytes, size_t size)
{
    reading result = {0};
    cg_error *error = NULL;
    cgi_text text = text_of(bytes, size);
    cgi_scan scan = scan_into(&result.digest);
    cg_status status = cgi_read_score_text(&text, CGI_FOR_FIGURES, &scan, &error).status;
    result.like_a_list = cg_error_get_remedy(error) == CG_REMEDY_IMPORT;
    result.bad_line = cg_error_get_line(error);
    require(status == (result.bad_line ? CG_BAD_FORMAT : CG_OK));
    cg_error_free(error);
    return result;
}

/* A space before a line means nothing, but sends it to the full grammar. */
static void check_indented(const char *bytes, size_t size, reading quick)
{
    char *indented = malloc(2 * size + 1);
    require(indented);
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        bool starts_line = i == 0 || bytes[i - 1] == '\n' || bytes[i - 1] == '\r';
        if (starts_line && (bytes[i] == 'w' || (bytes[i] >= '0' && bytes[i] <= '9')))
            indented[length++] = ' ';
        indented[length++] = bytes[i];
    }
    reading full = read_text(indented, length);
    require(full.digest == quick.digest && full.bad_line == quick.bad_line);
    free(indented);
}

static void check_append(const char *bytes, size_t size, reading before, cg_record record)
{
    cgi_text_head old = text_of(bytes, size).head;
    size_t unit = old.unit_size;
    cgi_text_end end = cgi_text_end_of(old, size, size >= unit ? bytes + size - unit : "\0");
    char line[CGI_RECORD_LINE_SIZE];
    cgi_write_record_line(&record, line);
    cgi_converted file = {.room = size + CGI_MOST_BYTES_A_LINE, .size = size};
    file.bytes = malloc(file.room);
    require(file.bytes);
    memcpy(file.bytes, bytes, size);
    require(cgi_encode_line(&end, line, &file) == 0);

    cgi_text_head head = text_of(file.bytes, file.size).head;
    require(!head.other && head.unit_size == unit && head.big_endian == old.big_endian);
    reading after = read_text(file.bytes, file.size);
    if (!after.bad_line)
        digest_record(&record, &before.digest);
    require(after.digest == before.digest);
    /* A first record turns suspect headings into mere ones. Completing half a UTF-16 unit changes a
     * character, and so may make or unmake a heading. */
    require(after.bad_line == before.bad_line || (before.like_a_list && !after.bad_line) ||
            size % unit != 0);
    free(file.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    cgi_text_head head = text_of(bytes, size).head;
    reading whole = read_text(bytes, size);
    if (head.unit_size == 1 && size < CGI_LONGEST_LINE)
        check_indented(bytes, size, whole);
    cg_record record = {.kind = size % 3 ? CG_RECORD_HIGH_SCORE : CG_RECORD_WIN,
                        .value = size % 3 ? CG_BANK_LIMIT >> size % 55 : CG_SIDE_COMPUTER,
                        .id = "0123456789abcdef0123456789abcdef"};
    /* The input's own end serves as a name, if it can be one. */
    size_t tail = size < 12 ? size : size % 12;
    char *name = as_string(data + size - tail, tail);
    record.player = record.station = cgi_name_fault(name, tail) ? NULL : name;
    if (!head.other)
        check_append(bytes, size, whole, record);
    free(name);
    return 0;
}
