/* A text file on a disk that misbehaves. The library's system calls come here first. */
#include "repositories.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    int code;
    int times;
} fault;

static struct {
    size_t room;          /* bytes that can be written before `write` applies */
    size_t longest_write; /* 0 for any length */
    fault write, sync, folder_sync, truncate, lock, converter;
    fault read;
    off_t bad_from; /* the offset from which `read` applies */

    char calls[64]; /* a letter for each: write, sync, folder sync, truncate */
    size_t bytes_read;
    int last_descriptor;
} disk;

static void new_disk(void) { memset(&disk, 0, sizeof disk); }

static bool strikes(fault *planned)
{
    if (planned->times == 0)
        return false;
    planned->times--;
    errno = planned->code;
    return true;
}

static void note(char call)
{
    if (strlen(disk.calls) + 1 < sizeof disk.calls)
        disk.calls[strlen(disk.calls)] = call;
}

__typeof__(write) __real_write, __wrap_write;
__typeof__(fsync) __real_fsync, __wrap_fsync;
__typeof__(flock) __real_flock, __wrap_flock;
__typeof__(ftruncate64) __real_ftruncate64, __wrap_ftruncate64;
__typeof__(pread64) __real_pread64, __wrap_pread64;
__typeof__(iconv_open) __real_iconv_open, __wrap_iconv_open;

iconv_t __wrap_iconv_open(const char *to, const char *from)
{
    return __real_iconv_open(disk.converter.times ? "no such encoding" : to, from);
}

ssize_t __wrap_write(int descriptor, const void *data, size_t size)
{
    note('w');
    disk.last_descriptor = descriptor;
    if (disk.longest_write && size > disk.longest_write)
        size = disk.longest_write;
    if (disk.room > 0) {
        size = size < disk.room ? size : disk.room;
        disk.room -= size;
    } else if (strikes(&disk.write)) {
        return errno ? -1 : 0;
    }
    return __real_write(descriptor, data, size);
}

int __wrap_fsync(int descriptor)
{
    struct stat status;
    bool is_folder = fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode);
    note(is_folder ? 'f' : 's');
    return strikes(is_folder ? &disk.folder_sync : &disk.sync) ? -1 : __real_fsync(descriptor);
}

int __wrap_flock(int descriptor, int operation)
{
    return strikes(&disk.lock) ? -1 : __real_flock(descriptor, operation);
}

int __wrap_ftruncate64(int descriptor, off64_t size)
{
    note('t');
    return strikes(&disk.truncate) ? -1 : __real_ftruncate64(descriptor, size);
}

ssize_t __wrap_pread64(int descriptor, void *data, size_t size, off64_t offset)
{
    disk.bytes_read += size;
    if (offset >= disk.bad_from && strikes(&disk.read))
        return -1;
    return __real_pread64(descriptor, data, size, offset);
}

static void assert_add_fails(cg_scores *scores, cg_records *records, int code)
{
    bytes before = read_file(SCORES);
    size_t count = cg_records_get_count(records);
    cg_error *error;
    assert_status(cg_scores_add_all(scores, records, &error), CG_IO_ERROR);
    ck_assert_int_eq(cg_error_get_errno(error), code);
    assert_says(error, strerror(code));
    ck_assert(file_holds(SCORES, before));
    ck_assert_uint_eq(cg_records_get_count(records), count);
}

static void assert_retry_gives(cg_scores *scores, cg_records *records, const char *expected)
{
    assert_ok(cg_scores_add_all(scores, records, NULL));
    assert_holds(scores, expected);
    cg_records_free(records);
    cg_scores_free(scores);
}

TEST(a_record_or_a_whole_batch_takes_one_write_and_then_one_sync)
{
    cg_scores *scores = open_kind(TEXT);
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    ck_assert_str_eq(disk.calls, "fws"); /* a new file's name must reach the disk too */
    new_disk();
    add_run(scores, 0, 10000);
    ck_assert_str_eq(disk.calls, "ws");
    cg_scores_free(scores);
}

TEST(adding_reads_only_the_two_ends_of_a_large_file)
{
    cg_scores *scores = open_kind(TEXT);
    add_run(scores, CG_BANK_LIMIT / 2, 5000);
    new_disk();
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    ck_assert(disk.bytes_read > 0 && disk.bytes_read < 12000);
    cg_scores_free(scores);
}

/* A hand takes its id at the deal. Meanwhile a copy of it may end first, and the file may change.
 */
TEST_EACH(a_game_searches_from_where_the_file_ended_unless_that_has_changed, 3)
{
    cg_scores *scores = open_kind(TEXT);
    add_run(scores, 0, 5000);
    cg_highlow *game;
    cg_highlow *copy;
    char save[4096];
    assert_ok(cg_highlow_new(&game));
    assert_ok(cg_game_set_scores(cg_highlow_as_game(game), scores));
    assert_ok(cg_highlow_begin(game));
    assert_ok(cg_game_save(cg_highlow_as_game(game), save, sizeof save, NULL));
    assert_ok(cg_highlow_load(&copy, save, strlen(save), NULL));
    assert_ok(cg_game_set_scores(cg_highlow_as_game(copy), scores));
    if (_i > 0)
        write_file(SCORES, BYTES(""));
    assert_ok(cg_highlow_exit(copy));
    add_run(scores, 0, _i == 2 ? 6000 : 10);
    uint64_t count = count_high_scores(scores);

    new_disk();
    assert_ok(cg_highlow_exit(game));
    ck_assert(_i == 2 ? disk.bytes_read > 300000 : disk.bytes_read < 14000);
    ck_assert_uint_eq(count_high_scores(scores), count);
    ck_assert_uint_eq(cg_records_get_count(cg_game_get_unsaved(cg_highlow_as_game(game))), 0);
    cg_highlow_free(copy);
    cg_highlow_free(game);
    cg_scores_free(scores);
}

TEST(a_retry_doubles_nothing_even_if_the_failed_write_could_not_be_taken_back)
{
    cg_scores *scores = open_text(BYTES("500\n"));
    cg_records *records = make_run(1500, 2);
    disk.sync = disk.truncate = (fault){EIO, 1};
    assert_status(cg_scores_add_all(scores, records, NULL), CG_IO_ERROR);
    assert_retry_gives(scores, records, "500,1500,1501");
}

TEST(without_the_system_s_converter_utf16_is_an_error_and_is_left_alone)
{
    cg_scores *scores = open_text(BYTES("\377\3765\0\n\0"));
    cg_records *records = make_run(1500, 1);
    disk.converter.times = 1;
    assert_add_fails(scores, records, ENOTSUP);
    assert_holds(scores, "io_error");
    new_disk();
    assert_retry_gives(scores, records, "5,1500");
}

TEST_EACH(a_disk_that_fills_part_of_the_way_leaves_the_file_as_it_was, 14)
{
    cg_scores *scores = open_text(BYTES("500"));
    cg_records *records = make_run(1500, 2);
    disk.room = 10 * (size_t)_i + 1;
    disk.write = (fault){ENOSPC, 1};
    assert_add_fails(scores, records, ENOSPC);
    ck_assert_str_eq(disk.calls, "wwts");
    assert_retry_gives(scores, records, "500,1500,1501");
}

TEST(a_write_that_takes_nothing_is_an_error_and_not_a_hang)
{
    cg_scores *scores = open_text(BYTES("500\n"));
    cg_records *records = make_run(1500, 1);
    disk.write = (fault){0, 1};
    assert_add_fails(scores, records, EIO);
    assert_retry_gives(scores, records, "500,1500");
}

TEST(a_failed_sync_takes_the_record_back_so_that_a_retry_stores_it_once)
{
    cg_scores *scores = open_text(BYTES("500\n"));
    cg_records *records = make_run(1500, 1);
    disk.sync = (fault){EIO, 2};
    assert_add_fails(scores, records, EIO);
    assert_retry_gives(scores, records, "500,1500");
}

TEST(a_signal_does_not_stop_a_partial_record_from_being_taken_back)
{
    cg_scores *scores = open_text(BYTES("500\n"));
    cg_records *records = make_run(1500, 1);
    disk.room = 2;
    disk.write = (fault){ENOSPC, 1};
    disk.truncate = (fault){EINTR, 2};
    assert_add_fails(scores, records, ENOSPC);
    assert_retry_gives(scores, records, "500,1500");
}

TEST(short_writes_and_interrupted_calls_are_carried_on)
{
    cg_scores *scores = open_text(BYTES(""));
    disk.longest_write = 30;
    disk.write = disk.sync = disk.folder_sync = disk.read = disk.lock = (fault){EINTR, 2};
    assert_retry_gives(scores, make_run(1500, 2), "1500,1501");
    ck_assert_str_eq(disk.calls, "fffwwwwwwwsss");
}

TEST(a_new_file_takes_no_record_until_its_name_is_durable)
{
    cg_scores *scores = open_text(BYTES(""));
    cg_records *records = make_run(1500, 1);
    disk.folder_sync = (fault){EIO, 1};
    assert_add_fails(scores, records, EIO);
    disk.folder_sync = (fault){EINVAL, 1}; /* this file system cannot sync folders at all */
    assert_retry_gives(scores, records, "1500");
}

TEST(nothing_is_written_without_the_lock)
{
    cg_scores *scores = open_text(BYTES("500\n"));
    cg_records *records = make_run(1500, 1);
    disk.lock = (fault){ENOLCK, 1000};
    assert_add_fails(scores, records, ENOLCK);
    assert_holds(scores, "io_error");
    new_disk();
    assert_retry_gives(scores, records, "500,1500");
}

TEST_EACH(a_failed_read_gives_no_summary_and_no_append, 2)
{
    cg_scores *scores = open_kind(TEXT);
    cg_records *records = make_run(0, 1);
    add_run(scores, 0, 20000);
    disk.bad_from = _i ? 50000 : 0;
    disk.read = (fault){EIO, 1000};
    cg_summary *summary;
    assert_status(cg_scores_summarize(scores, &summary, NULL), CG_IO_ERROR);
    ck_assert_ptr_null(summary);
    assert_add_fails(scores, records, EIO);
    cg_records_free(records);
    cg_scores_free(scores);
}

static bool cut_the_file(const cg_record *record, void *context)
{
    (void)context;
    return cg_record_get_value(record) > 0 || truncate(SCORES, 50001) == 0;
}

TEST(a_file_that_shrinks_during_a_read_is_an_error_and_not_fewer_scores)
{
    cg_scores *scores = open_kind(TEXT);
    add_run(scores, 0, 20000);
    assert_status(cg_scores_visit(scores, cut_the_file, NULL, NULL), CG_IO_ERROR);
    cg_scores_free(scores);
}

TEST(the_file_never_takes_the_number_of_a_closed_standard_stream)
{
    cg_scores *scores = open_kind(TEXT);
    close(STDIN_FILENO);
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    ck_assert_int_gt(disk.last_descriptor, STDERR_FILENO);
    cg_scores_free(scores);
}
