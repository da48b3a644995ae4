/* Paths, permissions, and files that are not score files. */
#include "children.h"
#include "repositories.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

static cg_scores *open_holding_500(int kind)
{
    cg_scores *scores = open_kind(kind);
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    return scores;
}

static cg_scores_kind kind_of(const char *path)
{
    cg_scores *scores;
    enter_scratch_folder();
    cg_status status = cg_scores_open(&scores, path, NULL);
    require(status == CG_OK || (!HAS_SQLITE && status == CG_UNSUPPORTED));
    cg_scores_kind kind = status == CG_OK ? cg_scores_get_kind(scores) : CG_SCORES_SQLITE;
    cg_scores_free(scores);
    return kind;
}

/* Checks the errno and frees the error. */
static bool failed_with(cg_status status, cg_error **error, int code)
{
    bool matches = status == CG_IO_ERROR && cg_error_get_errno(*error) == code;
    if (!matches)
        fprintf(stderr, "%s: %s\n", cg_status_name(status), cg_error_get_message(*error));
    cg_error_free(*error);
    return matches;
}

TEST_EACH(opening_and_looking_create_nothing_and_preparing_creates_the_file, FILE_KINDS)
{
    cg_scores *scores = open_kind(_i);
    assert_holds(scores, "");
    add_run(scores, 0, 0);
    ck_assert_int_eq(count_files(), 0);
    assert_ok(cg_scores_prepare(scores, NULL));
    ck_assert_int_eq(count_files(), 1);
    ck_assert_int_eq(kind_of(SCORES), kind_at(_i));
    cg_scores_free(scores);
}

#ifndef _WIN32
TEST_EACH(looking_changes_nothing, FILE_KINDS)
{
    write_file(SCORES, BYTES(""));
    cg_scores *scores = open_kind(_i);
    assert_holds(scores, "");
    ck_assert(file_holds(SCORES, BYTES("")));
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    cg_scores_free(scores);

    static const struct timespec long_ago[2] = {{.tv_sec = 1000}, {.tv_sec = 1000}};
    bytes before = read_file(SCORES);
    require(utimensat(AT_FDCWD, SCORES, long_ago, 0) == 0);
    require(utimensat(AT_FDCWD, ".", long_ago, 0) == 0);
    assert_ok(cg_scores_open(&scores, SCORES, NULL));
    assert_holds(scores, "500");
    struct stat status;
    ck_assert(stat(SCORES, &status) == 0 && status.st_mtime == 1000);
    ck_assert(stat(".", &status) == 0 && status.st_mtime == 1000);
    assert_ok(cg_scores_prepare(scores, NULL));
    ck_assert(file_holds(SCORES, before));
    cg_scores_free(scores);
}
#endif

TEST(a_missing_or_empty_file_takes_its_kind_from_its_name)
{
    static const char *const names[] = {"a.sqlite", "a.sqlite3", "A.DB", "db", "a.db.txt", "a.csv"};
    for (int i = 0; i < COUNT(names); i++) {
        cg_scores_kind expected = i < 3 ? CG_SCORES_SQLITE : CG_SCORES_TEXT;
        ck_assert_int_eq(kind_of(names[i]), expected);
        write_file(names[i], BYTES(""));
        ck_assert_int_eq(kind_of(names[i]), expected);
    }
}

TEST(a_file_with_content_takes_its_kind_from_that)
{
    write_file("one-byte.db", BYTES("5"));
    write_file("database.txt", read_file(SAMPLES "/formats/scores-v1.sqlite"));
    ck_assert_int_eq(kind_of("one-byte.db"), CG_SCORES_TEXT);
    ck_assert_int_eq(kind_of("database.txt"), CG_SCORES_SQLITE);
    cg_scores *scores;
    cg_error *error;
    assert_status(cg_scores_open_text(&scores, "database.txt", &error), CG_BAD_FORMAT);
    assert_says(error, "a score database, not score text");
}

#ifndef _WIN32
TEST_EACH(a_path_is_never_a_uri_or_a_name_for_memory, FILE_KINDS)
{
    static const char *const names[] = {":memory:", "file:x?mode=memory", "a b%20#\xFF"};
    for (int i = 0; i < COUNT(names); i++) {
        cg_scores *scores;
        assert_ok(open_file(_i, &scores, names[i], NULL));
        assert_ok(cg_scores_add_high_score(scores, 500, NULL));
        assert_holds(scores, "500");
        ck_assert_uint_gt(read_file(names[i]).size, 0);
        cg_scores_free(scores);
    }
}
#endif

TEST_EACH(a_later_change_of_working_folder_makes_no_difference, FILE_KINDS)
{
    cg_scores *scores = open_holding_500(_i);
    require(mkdir("elsewhere", 0755) == 0 && chdir("elsewhere") == 0);
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_holds(scores, "500,700");
    ck_assert_int_eq(count_files(), 0);
    ck_assert(file_holds("../" SCORES, read_file(cg_scores_get_path(scores))));
    cg_scores_free(scores);
}

TEST_EACH(a_file_that_was_moved_away_is_started_afresh, FILE_KINDS)
{
    cg_scores *scores = open_holding_500(_i);
    bytes archived = read_file(SCORES);
    require(rename(SCORES, "archive") == 0);
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_holds(scores, "700");
    ck_assert(file_holds("archive", archived));
    cg_scores_free(scores);
}

#ifndef _WIN32
TEST_EACH(a_symbolic_link_is_followed_and_kept, FILE_KINDS)
{
    enter_scratch_folder();
    require(symlink("target", SCORES) == 0);
    cg_scores_free(open_holding_500(_i));
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, "target", NULL));
    assert_holds(scores, "500");
    cg_scores_free(scores);
}
#endif

TEST_EACH(a_missing_folder_is_not_created, FILE_KINDS)
{
    cg_scores *scores;
    cg_error *error;
    assert_ok(open_file(_i, &scores, "missing/scores", NULL));
    assert_holds(scores, "");
    ck_assert(failed_with(cg_scores_prepare(scores, &error), &error, ENOENT));
    assert_status(cg_scores_add_win(scores, CG_SIDE_PLAYER, &error), CG_IO_ERROR);
    ck_assert_str_eq(cg_error_get_path(error), "missing/scores");
    assert_says(error, "missing/scores: cannot write the scores: No such file or directory");
    ck_assert_int_eq(count_files(), 0);
    cg_scores_free(scores);
}

#ifndef _WIN32
TEST_EACH(a_path_that_leads_nowhere_fails_at_opening, FILE_KINDS)
{
    cg_scores *scores;
    cg_error *error;
    write_file("file", BYTES(""));
    ck_assert(failed_with(open_file(_i, &scores, "file/scores", &error), &error, ENOTDIR));
    require(mkdir("gone", 0755) == 0 && chdir("gone") == 0 && rmdir("../gone") == 0);
    ck_assert(failed_with(open_file(_i, &scores, SCORES, &error), &error, ENOENT));
}

TEST(a_path_too_long_for_sqlite_still_serves_for_text)
{
    char name[201] = "";
    memset(name, 'x', sizeof name - 1);
    enter_scratch_folder();
    for (int depth = 0; depth < 6; depth++)
        require(mkdir(name, 0755) == 0 && chdir(name) == 0);
    cg_scores *scores = open_kind(TEXT);
    add_run(scores, 0, 100);
    assert_holds_run(scores, 0, 100);
    cg_scores_free(scores);
    write_file("deep", read_file(SAMPLES "/formats/scores-v1.sqlite"));
    ck_assert_int_eq(kind_of("deep"), CG_SCORES_SQLITE);
}

static void find_writing_denied(int kind)
{
    cg_scores *scores = open_kind(kind);
    cg_error *error;
    require(failed_with(cg_scores_prepare(scores, &error), &error, EACCES));
    require(failed_with(cg_scores_add_high_score(scores, 700, &error), &error, EACCES));
    require(strcmp(listing(scores), count_files() ? "500" : "") == 0);
}

TEST_EACH(a_read_only_file_can_be_read_but_not_added_to, FILE_KINDS)
{
    cg_scores_free(open_holding_500(_i));
    bytes before = read_file(SCORES);
    require(chmod(SCORES, 0444) == 0);
    run_as_ordinary_user(find_writing_denied, _i);
    ck_assert(file_holds(SCORES, before));
}

TEST_EACH(a_read_only_folder_takes_no_new_file, FILE_KINDS)
{
    enter_scratch_folder();
    require(chmod(".", 0555) == 0);
    run_as_ordinary_user(find_writing_denied, _i);
    ck_assert_int_eq(count_files(), 0);
}

static void add_700(int kind)
{
    require(cg_scores_add_high_score(open_kind(kind), 700, NULL) == CG_OK);
}

TEST_EACH(in_a_read_only_folder_text_can_grow_but_a_database_cannot, FILE_KINDS)
{
    cg_scores *scores = open_holding_500(_i);
    require(chmod(SCORES, 0666) == 0 && chmod(".", 0555) == 0);
    run_as_ordinary_user(_i == TEXT ? add_700 : find_writing_denied, _i);
    require(chmod(".", 0755) == 0);
    assert_holds(scores, _i == TEXT ? "500,700" : "500");
    cg_scores_free(scores);
}

TEST_EACH(a_folder_that_cannot_be_listed_still_takes_scores, FILE_KINDS)
{
    cg_scores *scores = open_kind(_i);
    require(chmod(".", 0333) == 0);
    run_as_ordinary_user(add_700, _i);
    require(chmod(".", 0755) == 0);
    assert_holds(scores, "700");
    cg_scores_free(scores);
}

static void find_reading_denied(int kind)
{
    cg_scores *scores;
    cg_error *error;
    require(failed_with(open_file(kind, &scores, SCORES, &error), &error, EACCES));
    require(failed_with(cg_scores_open(&scores, SCORES, &error), &error, EACCES));
}

TEST_EACH(an_unreadable_file_is_an_io_error_and_not_a_bad_format, FILE_KINDS)
{
    cg_scores_free(open_holding_500(_i));
    require(chmod(SCORES, 0) == 0);
    run_as_ordinary_user(find_reading_denied, _i);
}

TEST_EACH(running_out_of_descriptors_is_an_io_error_and_not_a_bad_format, FILE_KINDS)
{
    cg_scores *scores = open_holding_500(_i);
    struct rlimit limit;
    require(getrlimit(RLIMIT_NOFILE, &limit) == 0);
    require(setrlimit(RLIMIT_NOFILE, &(struct rlimit){3, limit.rlim_max}) == 0);
    cg_error *error;
    cg_status status = cg_scores_add_high_score(scores, 700, &error);
    require(setrlimit(RLIMIT_NOFILE, &limit) == 0);
    ck_assert(failed_with(status, &error, EMFILE));
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

static int count_descriptors(void)
{
    int count = 0;
    for (int descriptor = 0; descriptor < 256; descriptor++)
        count += fcntl(descriptor, F_GETFD) >= 0;
    return count;
}

TEST_EACH(nothing_stays_open_between_calls, FILE_KINDS)
{
    int before = count_descriptors();
    cg_scores *scores = open_holding_500(_i);
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_holds(scores, "500");
    write_file(SCORES, BYTES("%PDF"));
    assert_status(cg_scores_prepare(scores, NULL), CG_BAD_FORMAT);
    assert_holds(scores, "bad_format");
    ck_assert_int_eq(count_descriptors(), before);
    cg_scores_free(scores);
}
#endif

static const struct {
    bytes content;
    const char *name;
} strangers[] = {
    {LITERAL("\x89PNG\r\n\x1A\n"), "binary data"},
    {LITERAL("PK\3\4"), "a workbook"},
    {LITERAL("\xD0\xCF\x11\xE0"), "a workbook"},
    {LITERAL("%PDF-1.7\n"), "a PDF"},
    {LITERAL("<html>\n"), "HTML or XML"},
    {LITERAL("\xEF\xBB\xBF<?xml"), "HTML or XML"},
    {LITERAL("{\\rtf1"), "rich text"},
    {LITERAL("\377\376{\0"), "JSON"},
    {LITERAL("5\0000\0\n\0"), "binary data"},
    {LITERAL("\377\376\0\0005\0\0\0"), "binary data"},
    {LITERAL("500\n\x7F"), "binary data"},
    {LITERAL("500\n\xC2\x9B"), "binary data"},
    {LITERAL("\0"), "binary data"},
    {LITERAL("SQLite format 3\0"), "cut short"},
};

/* Both when opening, and through handles that were opened before the file came. */
static void assert_refused(cg_scores *early[FILE_KINDS], const char *name)
{
    cg_scores *scores;
    cg_error *error;
    assert_status(cg_scores_open(&scores, SCORES, &error), CG_BAD_FORMAT);
    ck_assert_ptr_null(scores);
    ck_assert_str_eq(cg_error_get_path(error), SCORES);
    assert_says(error, name);
    for (int kind = 0; kind < FILE_KINDS; kind++) {
        assert_status(open_file(kind, &scores, SCORES, NULL), CG_BAD_FORMAT);
        assert_status(cg_scores_prepare(early[kind], NULL), CG_BAD_FORMAT);
        assert_status(cg_scores_add_high_score(early[kind], 500, NULL), CG_BAD_FORMAT);
        assert_holds(early[kind], "bad_format");
        cg_scores_free(early[kind]);
    }
    ck_assert_int_eq(count_files(), 1);
}

static void open_early(cg_scores *early[FILE_KINDS])
{
    for (int kind = 0; kind < FILE_KINDS; kind++)
        early[kind] = open_kind(kind);
}

TEST_EACH(a_file_of_another_kind_is_refused_by_name_and_left_untouched, COUNT(strangers))
{
    cg_scores *early[FILE_KINDS];
    open_early(early);
    write_file(SCORES, strangers[_i].content);
    assert_refused(early, strangers[_i].name);
    ck_assert(file_holds(SCORES, strangers[_i].content));
}

TEST_EACH(a_later_schema_or_another_programs_database_is_refused_and_left_untouched, 2)
{
    enum { VERSION_BYTE = 63, APPLICATION_BYTE = 71 };
    cg_scores *early[FILE_KINDS];
    open_early(early);
    bytes database = read_file(SAMPLES "/formats/scores-v1.sqlite");
    ((char *)database.at)[_i ? VERSION_BYTE : APPLICATION_BYTE] += 2;
    write_file(SCORES, database);
    assert_refused(early, _i ? "a later version" : "another program's database");
    ck_assert(file_holds(SCORES, database));
}

TEST(a_folder_is_refused)
{
    cg_scores *early[FILE_KINDS];
    open_early(early);
    require(mkdir(SCORES, 0755) == 0);
    assert_refused(early, "a folder");
}

#ifndef _WIN32
TEST(a_fifo_is_refused_without_waiting)
{
    cg_scores *early[FILE_KINDS];
    open_early(early);
    require(mkfifo(SCORES, 0755) == 0);
    assert_refused(early, "a pipe");
}
#endif

TEST(a_control_character_makes_a_file_binary_only_in_its_first_512_bytes)
{
    char text[600];
    cg_scores *scores;
    snprintf(text, sizeof text, "%510d\n\1", 500);
    write_file(SCORES, text_bytes(text));
    assert_status(cg_scores_open(&scores, SCORES, NULL), CG_BAD_FORMAT);
    snprintf(text, sizeof text, "%511d\n\1", 500);
    scores = open_text(text_bytes(text));
    assert_holds(scores, "500,error at line 2");
    cg_scores_free(scores);
}

#if !HAS_SQLITE
TEST(without_sqlite_opening_a_database_is_unsupported_whatever_is_there)
{
    static const char *const paths[] = {"missing", ".", SAMPLES "/formats/scores-v1.txt",
                                        SAMPLES "/formats/scores-v1.sqlite"};
    for (int i = 0; i < COUNT(paths); i++) {
        cg_scores *scores;
        cg_error *error;
        assert_status(open_file(DATABASE, &scores, paths[i], &error), CG_UNSUPPORTED);
        ck_assert_ptr_null(scores);
        assert_says(error, "has no SQLite");
    }
    ck_assert_int_eq(count_files(), 0);
}
#endif
