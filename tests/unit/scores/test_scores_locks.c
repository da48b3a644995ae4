/* Waiting for locks. The library's clock is replaced, so a wait of any length takes no time. */
#include "children.h"
#include "platform/file.h"
#include "repositories.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <utime.h>

#if HAS_SQLITE
#include "admin.h"
#endif

static uint64_t waited_us;
static void (*meanwhile)(void);

uint64_t __wrap_cgi_clock_steady_ms(void);
void __wrap_cgi_clock_sleep_us(unsigned microseconds);

uint64_t __wrap_cgi_clock_steady_ms(void) { return waited_us / 1000; }

void __wrap_cgi_clock_sleep_us(unsigned microseconds)
{
    waited_us += microseconds;
    if (meanwhile)
        meanwhile();
}

static void assert_waited_ms(uint64_t expected)
{
    ck_assert_uint_ge(waited_us / 1000, expected);
    ck_assert_uint_le(waited_us / 1000, expected + 20);
    waited_us = 0;
}

static cgi_file locked_text;
static bool text_is_locked;
static const cgi_timeout no_wait = 0;
#if HAS_SQLITE
static sqlite3 *locked_database;

static void stay_awake(void) {}

/* On Windows SQLite sleeps a little at each try for a lock. Elsewhere it has no such call. */
static void keep_sqlite_awake(void)
{
    sqlite3_vfs *disk = sqlite3_vfs_find(NULL);
    disk->xSetSystemCall(disk, "Sleep", stay_awake);
}
#endif

static void lock(int kind)
{
#if HAS_SQLITE
    keep_sqlite_awake();
    if (kind == DATABASE)
        locked_database = admin_begin(SCORES, "BEGIN EXCLUSIVE");
#endif
    if (kind == TEXT) {
        require(cgi_file_open_locked(&locked_text, SCORES, CGI_FILE_APPEND, &no_wait) == 0);
        text_is_locked = true;
    }
}

static void unlock(void)
{
#if HAS_SQLITE
    sqlite3_close(locked_database);
    locked_database = NULL;
#endif
    if (text_is_locked)
        cgi_file_close(&locked_text);
    text_is_locked = false;
    meanwhile = NULL;
}

static cg_scores *open_locked(int kind)
{
    cg_scores *scores = open_kind(kind);
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    lock(kind);
    return scores;
}

TEST_EACH(a_lock_held_for_ten_seconds_gives_busy, FILE_KINDS)
{
    cg_scores *scores = open_locked(_i);
    cg_error *error;
    assert_status(cg_scores_add_high_score(scores, 700, &error), CG_BUSY);
    assert_waited_ms(10000);
    assert_says(error, "scores: cannot write the scores: another program has had the file locked");
    assert_holds(scores, "busy");
    assert_waited_ms(10000);
    assert_status(cg_scores_prepare(scores, NULL), CG_BUSY);
    assert_waited_ms(10000);
    unlock();
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

TEST_EACH(the_timeout_can_be_set_even_to_nothing, FILE_KINDS)
{
    cg_scores *scores = open_locked(_i);
    for (uint32_t timeout = 0; timeout < 1000; timeout += 300) {
        assert_ok(cg_scores_set_timeout(scores, timeout));
        assert_status(cg_scores_add_high_score(scores, 700, NULL), CG_BUSY);
        assert_waited_ms(timeout);
    }
    unlock();
    cg_scores_free(scores);
}

TEST_EACH(opening_never_waits, FILE_KINDS)
{
    cg_scores_free(open_locked(_i));
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, SCORES, NULL));
    ck_assert_int_eq(cg_scores_get_kind(scores), kind_at(_i));
    ck_assert_uint_eq(waited_us, 0);
    unlock();
    cg_scores_free(scores);
}

static void keep_changing_for_a_minute(void)
{
    time_t when = (time_t)(1000000000 + waited_us / 9000000);
    require(utime(SCORES, &(struct utimbuf){when, when}) == 0);
    if (waited_us >= 60000000)
        unlock();
}

TEST_EACH(the_wait_starts_again_whenever_the_file_changes, FILE_KINDS)
{
    cg_scores *scores = open_locked(_i);
    meanwhile = keep_changing_for_a_minute;
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_waited_ms(60000);
    assert_holds(scores, "500,700");
    cg_scores_free(scores);
}

static void move_away(void)
{
    require(rename(SCORES, "archive") == 0);
    unlock();
}

static void replace(void)
{
    move_away();
    write_file(SCORES, read_file("archive"));
}

/* Windows does not let an open database be renamed. */
enum { MOVABLE_KINDS = ON_POSIX ? FILE_KINDS : 1 };

TEST_EACH(a_record_goes_to_the_file_that_has_the_name_once_the_wait_is_over, 2 * MOVABLE_KINDS)
{
    cg_scores *scores = open_locked(_i / 2);
    meanwhile = _i % 2 ? replace : move_away;
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_holds(scores, _i % 2 ? "500,700" : "700");
    cg_scores_free(scores);
    assert_ok(cg_scores_open(&scores, "archive", NULL));
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

static void take_back_the_half_record(void)
{
    require(truncate(SCORES, 4) == 0);
    unlock();
}

TEST(a_reader_waits_for_a_write_under_way_and_never_sees_half_of_it)
{
    cg_scores *scores = open_locked(TEXT);
    append_to_file(SCORES, BYTES("15"));
    meanwhile = take_back_the_half_record;
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

typedef struct {
    cg_scores *writer;
    int seen;
} slow_visit;

static bool add_while_visiting(const cg_record *record, void *context)
{
    slow_visit *visit = context;
    require(cg_record_get_value(record) == visit->seen);
    if (visit->seen++ % 1000 == 0)
        require(cg_scores_add_high_score(visit->writer, 0, NULL) == CG_OK);
    return true;
}

TEST_EACH(a_visitor_holds_up_no_writer_and_sees_only_what_was_there_at_first, FILE_KINDS)
{
    cg_scores *scores = open_kind(_i);
    slow_visit visit = {.writer = open_kind(_i)};
    add_run(scores, 0, 9000);
    assert_ok(cg_scores_visit(scores, add_while_visiting, &visit, NULL));
    ck_assert_int_eq(visit.seen, 9000);
    ck_assert_uint_eq(waited_us, 0);
    ck_assert_uint_eq(count_high_scores(scores), 9009);
    cg_scores_free(visit.writer);
    cg_scores_free(scores);
}

#if HAS_SQLITE
/* The batch outgrows SQLite's cache, which then asks for the lock at every page. */
TEST(a_large_batch_behind_a_stuck_reader_waits_only_once)
{
    cg_scores *scores = open_kind(DATABASE);
    cg_records *records = make_run(CG_BANK_LIMIT / 2, 70000);
    assert_ok(cg_scores_prepare(scores, NULL));
    locked_database = admin_begin(SCORES, "BEGIN; SELECT count(*) FROM records");
    assert_status(cg_scores_add_all(scores, records, NULL), CG_BUSY);
    assert_waited_ms(10000);
    unlock();
    assert_holds(scores, "");
    cg_records_free(records);
    cg_scores_free(scores);
}

#ifndef _WIN32
static void find_it_locked(int unused)
{
    (void)unused;
    struct flock wanted = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    require(fcntl(open(SCORES, O_RDWR), F_GETLK, &wanted) == 0 && wanted.l_type != F_UNLCK);
}

TEST(no_call_drops_the_lock_that_this_process_holds_on_a_database)
{
    cg_scores *as_text = open_kind(TEXT);
    cg_scores *scores = open_locked(DATABASE);
    cg_scores *other;
    assert_status(cg_scores_open_text(&other, SCORES, NULL), CG_BAD_FORMAT);
    assert_status(cg_scores_prepare(as_text, NULL), CG_BAD_FORMAT);
    assert_holds(as_text, "bad_format");
    assert_holds(scores, "busy");
    assert_ok(cg_scores_open(&other, SCORES, NULL));
    finish_child(start_child(find_it_locked, 0));
    unlock();
    cg_scores_free(other);
    cg_scores_free(scores);
    cg_scores_free(as_text);
}
#endif
#endif
