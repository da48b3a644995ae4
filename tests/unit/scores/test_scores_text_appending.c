/* The bytes that adding a record leaves in a text file. */
#include "samples.h"

#include <stdio.h>
#include <string.h>

#define LINE "70,,[id=00000007000000070000000700000007 time=1970-01-01T00:00:01Z]"

static void add_line(cg_scores *scores)
{
    add_sample(scores, (sample){.score = 70, .time = 1, .id = 7});
}

static const struct {
    bytes before;
    const char *added; /* in the file's encoding */
    const char *records;
} appends[] = {
    {LITERAL(""), LINE "\n", "70"},
    {LITERAL("5\n"), LINE "\n", "5,70"},
    {LITERAL("5\r\n"), LINE "\r\n", "5,70"},
    {LITERAL("5\r"), LINE "\r", "5,70"},
    {LITERAL("5"), "\n" LINE "\n", "5,70"},
    {LITERAL("5\r\n6"), "\r\n" LINE "\r\n", "5,6,70"},
    {LITERAL("5\r\n6\r"), LINE "\r\n", "5,6,70"},
    {LITERAL("5\n# note"), "\n" LINE "\n", "5,70"},
    {LITERAL("5\n   "), "\n" LINE "\n", "5,70"},
    {LITERAL("H\366he"), "\n" LINE "\n", "70"},
    {LITERAL("\357\273\277"), LINE "\n", "70"},
    {LITERAL("\357\273\2775\r\n"), LINE "\r\n", "5,70"},
    {LITERAL("\377\376"), LINE "\n", "70"},
    {LITERAL("\377\3765\0\r\0\n\0006\0"), "\r\n" LINE "\r\n", "5,6,70"},
    {LITERAL("\376\377\0005\0\r"), LINE "\r", "5,70"},
    /* U+010A ends in the byte of a line feed. */
    {LITERAL("\376\377\0#\1\n"), "\n" LINE "\n", "70"},
    {LITERAL("\377\376#\0x"), "\n" LINE "\n", "70"},
    {LITERAL("\377\3765\0000"), "\n" LINE "\n", "error at line 1"},
    {LITERAL("\377\3765\0,\0A\0d"), "\n" LINE "\n", "error at line 1"},
    {LITERAL("5\n15OO\n"), LINE "\n", "5,error at line 2"},
};

TEST_EACH(adding_keeps_the_old_bytes_the_encoding_and_the_line_ends, COUNT(appends))
{
    bytes before = appends[_i].before;
    cg_scores *scores = open_text(before);
    assert_ok(cg_scores_prepare(scores, NULL));
    ck_assert(file_holds(SCORES, before));
    add_line(scores);

    bool is_big = *before.at == '\376';
    bool is_utf16 = is_big || *before.at == '\377';
    write_file("expected", before);
    if (is_utf16 && before.size % 2)
        append_to_file("expected", BYTES("\377\330\330"));
    for (const char *at = appends[_i].added; *at; at++)
        append_to_file("expected", (bytes){(char[]){0, *at, 0} + !is_big, 1U + is_utf16});
    ck_assert(file_holds(SCORES, read_file("expected")));
    assert_holds(scores, appends[_i].records);
    cg_scores_free(scores);
}

TEST(spaces_go_before_a_line_only_if_it_would_cross_a_page)
{
    static const struct {
        int room;
        const char *added;
    } cases[] = {{sizeof LINE + 200, LINE "\n"},
                 {sizeof LINE + 3, LINE "   \n"},
                 {sizeof LINE, LINE "\n"},
                 {5, "     " LINE "\n"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char text[4097];
        snprintf(text, sizeof text, "%*d\n", 4095 - cases[i].room, 500);
        cg_scores *scores = open_text(text_bytes(text));
        add_line(scores);
        ck_assert_str_eq(read_file(SCORES).at + strlen(text), cases[i].added);
        assert_holds(scores, "500,70");
        cg_scores_free(scores);
    }
}

/* A kill cuts a write between pages, so this is every file that one can leave. */
TEST_EACH(a_batch_cut_at_any_page_leaves_its_first_records_whole, 3)
{
    static const bytes starts[] = {LITERAL("\n"), LITERAL("\r\n"), LITERAL("\377\376\r\0\n\0")};
    const int64_t first = 1000000000;
    cg_scores *scores = open_text(starts[_i]);
    add_run(scores, first, 600);
    bytes whole = read_file(SCORES);
    ck_assert_uint_gt(whole.size, 40000);
    for (size_t size = 4096; size < whole.size; size += 4096) {
        write_file(SCORES, (bytes){whole.at, size});
        size_t kept = count_high_scores(scores);
        add_run(scores, first + (int64_t)kept, 1);
        assert_holds_run(scores, first, kept + 1);
    }
    cg_scores_free(scores);
}
