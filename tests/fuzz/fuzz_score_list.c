/* A list gives valid records or an error with a line, and its records come back from their CSV. */
#include "scores/lists/choice.h"
#include "text_in_memory.h"

static cg_status read_list(const char *bytes, size_t size, const char *titles, cgi_scan scan)
{
    cg_error *error = NULL;
    cgi_text text = text_of(bytes, size);
    cgi_columns columns = {0};
    require(!titles || cgi_columns_parse(titles, &columns, NULL) == CG_OK);
    cg_status status = cgi_read_list(&text, &columns, (cg_date_order)(size % 3), &scan, &error);
    require(status == (cg_error_get_line(error) ? CG_BAD_FORMAT : CG_OK));
    cg_error_free(error);
    return status;
}

static cg_status check_csv(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    char csv[1200];
    size_t length = strlen(cg_csv_header(true));
    memcpy(csv, cg_csv_header(true), length);
    require(cg_record_write_csv(record, true, csv + length, sizeof csv - length, NULL) == CG_OK);
    uint64_t written = 0;
    uint64_t read = 0;
    digest_record(record, &written);
    require(read_list(csv, strlen(csv), NULL, scan_into(&read)) == CG_OK);
    require(read == written);
    scan->stopped = --*(int *)scan->context == 0;
    return CG_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const titles[] = {NULL, NULL, NULL, "name,score,date", "-,score,name"};
    int records_to_check = 4;
    cgi_scan scan = scan_into(&records_to_check);
    scan.take = check_csv;
    read_list((const char *)data, size, titles[size % 5], scan);
    return 0;
}
