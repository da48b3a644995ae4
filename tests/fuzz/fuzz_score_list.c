/* A list gives valid records or an error with a line, and its records come back from their CSV. */
#include "text_in_memory.h"

static cg_status read_list(const char *bytes, size_t size, cg_date_order order, cg_visitor visitor,
                           void *context)
{
    cg_error *error = NULL;
    cgi_text text = text_of(bytes, size);
    cg_sink sink = {.visitor = visitor, .context = context};
    cg_status status = cgi_read_list(&text, order, &sink, &error);
    require(status == (cg_error_get_line(error) ? CG_BAD_FORMAT : CG_OK));
    cg_error_free(error);
    return status;
}

static bool check_csv(const cg_record *record, void *context)
{
    char csv[1200];
    size_t length = strlen(cg_csv_header(true));
    memcpy(csv, cg_csv_header(true), length);
    require(cg_record_write_csv(record, true, csv + length, sizeof csv - length, NULL) == CG_OK);
    uint64_t written = 0;
    uint64_t read = 0;
    digest_record(record, &written);
    require(read_list(csv, strlen(csv), CG_DATE_ORDER_NONE, digest_record, &read) == CG_OK);
    require(read == written);
    return --*(int *)context > 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int records_to_check = 4;
    read_list((const char *)data, size, (cg_date_order)(size % 3), check_csv, &records_to_check);
    return 0;
}
