/* Score text reads the same however it is cut into pieces, and appending adds just the new record.
 */
#include "text_in_memory.h"

typedef struct {
    uint64_t digest; /* of the records, in order */
    uint64_t bad_line;
    bool like_a_list;
    char message[1024];
} reading;

static reading read_in_pieces(const char *bytes, size_t size, size_t piece_size)
{
    reading result = {0};
    cg_error *error = NULL;
    cgi_text text = text_of(bytes, size);
    text.longest_read = piece_size;
    cg_sink sink = {.visitor = digest_record, .context = &result.digest};
    cgi_text_result outcome = cgi_read_score_text(&text, &sink, &error);
    result.like_a_list = outcome.like_a_list;
    result.bad_line = cg_error_get_line(error);
    require(outcome.status == (result.bad_line ? CG_BAD_FORMAT : CG_OK));
    snprintf(result.message, sizeof result.message, "%s", cg_error_get_message(error));
    cg_error_free(error);
    return result;
}

static void check_append(const char *bytes, size_t size, reading before, cg_record record)
{
    cgi_text_end end = {.head = text_of(bytes, size).head, .size = size};
    size_t unit = end.head.unit_size;
    if (size >= unit)
        memcpy(end.last, bytes + size - unit, unit);
    char line[CGI_RECORD_LINE_SIZE];
    cgi_write_record_line(&record, line);
    char *file = malloc(size + CGI_MOST_BYTES_A_LINE);
    require(file);
    memcpy(file, bytes, size);
    size_t new_size = size + cgi_encode_line(&end, line, file + size);

    cgi_text_head head = text_of(file, new_size).head;
    require(!head.other && head.encoding == end.head.encoding);
    require(strcmp(head.line_end, end.head.line_end) == 0);
    reading after = read_in_pieces(file, new_size, 0);
    if (!after.bad_line)
        digest_record(&record, &before.digest);
    require(after.digest == before.digest);
    /* A first record turns suspect headings into mere ones. Completing half a UTF-16 unit changes a
     * character, and so may make or unmake a heading. */
    require(after.bad_line == before.bad_line || (before.like_a_list && !after.bad_line) ||
            size % unit != 0);
    free(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    reading whole = read_in_pieces(bytes, size, 0);
    const size_t piece_sizes[] = {1, 2 + size % 61};
    for (int i = 0; i < 2; i++) {
        reading cut = read_in_pieces(bytes, size, piece_sizes[i]);
        require(cut.digest == whole.digest && strcmp(cut.message, whole.message) == 0);
    }
    cg_record score = {.kind = CG_RECORD_HIGH_SCORE, .value = CG_BANK_LIMIT >> size % 55};
    cg_record win = {.kind = CG_RECORD_WIN, .value = CG_SIDE_COMPUTER};
    /* The input's own end serves as a name, if it can be one. */
    size_t tail = size < 12 ? size : size % 12;
    char *name = as_string(data + size - tail, tail);
    score.player = win.player = cgi_name_fault(name, tail) ? NULL : name;
    if (!text_of(bytes, size).head.other)
        check_append(bytes, size, whole, size % 3 ? score : win);
    free(name);
    return 0;
}
