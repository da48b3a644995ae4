/* What is particular to Windows: its paths, its kinds of lock, and failures of its calls. */
#include "scores/repositories.h"
#include "windows/runner.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static DWORD room = MAXDWORD;
static int failing_flushes;
static char calls[16];

static void note(char call)
{
    if (strlen(calls) + 1 < sizeof calls)
        calls[strlen(calls)] = call;
}

extern __typeof__(WriteFile) *const __real___imp_WriteFile;
extern __typeof__(FlushFileBuffers) *const __real___imp_FlushFileBuffers;

static BOOL WINAPI write_some(HANDLE file, LPCVOID data, DWORD size, LPDWORD done, OVERLAPPED *at)
{
    note('w');
    if (room == 0) {
        SetLastError(ERROR_DISK_FULL);
        return FALSE;
    }
    size = size < room ? size : room;
    room -= size;
    return __real___imp_WriteFile(file, data, size, done, at);
}

static BOOL WINAPI flush_or_fail(HANDLE file)
{
    note('f');
    if (failing_flushes-- <= 0)
        return __real___imp_FlushFileBuffers(file);
    SetLastError(ERROR_IO_DEVICE);
    return FALSE;
}

__typeof__(WriteFile) *const __wrap___imp_WriteFile = write_some;
__typeof__(FlushFileBuffers) *const __wrap___imp_FlushFileBuffers = flush_or_fail;

static void assert_fails_with(cg_status status, cg_error **error, int code)
{
    assert_status(status, CG_IO_ERROR);
    ck_assert_msg(cg_error_get_errno(*error) == code, "%s", cg_error_get_message(*error));
    cg_error_free(*error);
}

TEST(a_batch_takes_one_write_and_one_flush_after_a_new_files_folder_is_flushed)
{
    cg_scores *scores = open_kind(TEXT);
    add_run(scores, 0, 1000);
    ck_assert_str_eq(calls, "fwf");
    cg_scores_free(scores);
}

TEST_EACH(a_disk_that_fills_after_any_byte_leaves_the_file_as_it_was, sizeof "\n1500" - 1)
{
    cg_scores *scores = open_text(BYTES("500"));
    cg_error *error;
    room = (DWORD)_i;
    assert_fails_with(cg_scores_add_high_score(scores, 1500, &error), &error, ENOSPC);
    ck_assert(file_holds(SCORES, BYTES("500")));
    cg_scores_free(scores);
}

TEST(a_failed_flush_takes_the_record_back_so_that_a_retry_stores_it_once)
{
    cg_scores *scores = open_text(BYTES("500\n"));
    cg_error *error;
    failing_flushes = 1;
    assert_fails_with(cg_scores_add_high_score(scores, 700, &error), &error, EIO);
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_holds(scores, "500,700");
    cg_scores_free(scores);
}

static cg_scores *open_holding_500(int kind, const char *path)
{
    cg_scores *scores;
    assert_ok(open_file(kind, &scores, path, NULL));
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    assert_holds(scores, "500");
    return scores;
}

TEST_EACH(a_path_is_utf8_whatever_the_code_page, FILE_KINDS)
{
    require(CreateDirectoryW(L"Zo\u00EB", NULL) && SetCurrentDirectoryW(L"Zo\u00EB"));
    cg_scores *scores = open_holding_500(_i, "\u5F97\u70B9 \U0001F0A1");
    ck_assert(GetFileAttributesW(L"\u5F97\u70B9 \U0001F0A1") != INVALID_FILE_ATTRIBUTES);
    const char *path = cg_scores_get_path(scores);
    ck_assert(path[1] == ':' && strstr(path, "\\Zo\u00EB\\\u5F97\u70B9 \U0001F0A1"));
    cg_scores_free(scores);
}

TEST_EACH(a_path_that_is_not_utf8_is_refused, FILE_KINDS)
{
    cg_scores *scores;
    cg_error *error;
    assert_fails_with(open_file(_i, &scores, "Zo\xEB", &error), &error, EILSEQ);
}

TEST_EACH(a_path_may_pass_260_characters, FILE_KINDS)
{
    char path[256] = "";
    memset(path, 'x', 240);
    cg_scores *scores = open_holding_500(_i, path);
    ck_assert_uint_gt(strlen(cg_scores_get_path(scores)), MAX_PATH);
    cg_scores_free(scores);
}

TEST_EACH(a_device_is_not_a_score_file, FILE_KINDS)
{
    cg_scores *scores;
    cg_error *error;
    assert_status(open_file(_i, &scores, "NUL", &error), CG_BAD_FORMAT);
    assert_says(error, "device");
}

TEST_EACH(a_file_that_a_spreadsheet_holds_can_be_read_but_is_busy_to_writers, FILE_KINDS)
{
    cg_scores *scores = open_holding_500(_i, SCORES);
    assert_ok(cg_scores_set_timeout(scores, 0));
    HANDLE held = CreateFileA(SCORES, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    require(held != INVALID_HANDLE_VALUE);
    assert_status(cg_scores_add_high_score(scores, 700, NULL), _i == TEXT ? CG_BUSY : CG_IO_ERROR);
    assert_holds(scores, "500");
    CloseHandle(held);
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_holds(scores, "500,700");
    cg_scores_free(scores);
}

/* Wine lets a lock on the text itself pass, where Windows would refuse others' reads. */
TEST(the_lock_on_a_text_file_covers_none_of_its_text)
{
    cg_scores *scores = open_text(BYTES("500\n"));
    assert_ok(cg_scores_set_timeout(scores, 0));
    HANDLE other = CreateFileA(SCORES, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                               OPEN_EXISTING, 0, NULL);
    require(LockFile(other, 4096, 0, 0, 1 << 20));
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    require(LockFile(other, 0, 0, 4096, 0));
    assert_ok(cg_scores_prepare(scores, NULL));
    CloseHandle(other);
    cg_scores_free(scores);
}

TEST_EACH(no_handle_stays_open_between_calls, FILE_KINDS)
{
    cg_scores *scores = open_holding_500(_i, SCORES);
    HANDLE alone = CreateFileA(SCORES, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    ck_assert(alone != INVALID_HANDLE_VALUE);
    CloseHandle(alone);
    cg_scores_free(scores);
}

TEST_EACH(a_name_in_another_letter_case_is_the_same_file, FILE_KINDS)
{
    cg_scores *scores = open_kind(_i);
    cg_scores *shouted;
    cg_query *both;
    cg_summary *summary;
    char name[] = SCORES;
    add_run(scores, 500, 1);
    assert_ok(cg_scores_open(&shouted, _strupr(name), NULL));
    assert_ok(cg_query_new(&both, shouted));
    assert_status(cg_scores_import(scores, both, NULL, NULL), CG_INVALID_ARGUMENT);
    assert_ok(cg_query_add_scores(both, scores));
    assert_ok(cg_query_summarize(both, &summary, NULL));
    ck_assert_uint_eq(cg_summary_get_high_score_count(summary), 1);
    cg_summary_free(summary);
    cg_query_free(both);
    cg_scores_free(shouted);
    cg_scores_free(scores);
}

/* Wine's \\.\unix stands in for \\.\UNC and \\.\Volume{...}, through which it opens no file. */
TEST(a_save_named_through_a_device_is_refused_and_leaves_no_lock)
{
    FARPROC found = GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    require(found != NULL);
    char *(*unix_name)(const wchar_t *) = (char *(*)(const wchar_t *))(void (*)(void))found;
    char path[1024];
    snprintf(path, sizeof path, "\\\\.\\unix%s", unix_name(L"game"));
    cg_game *game;
    cg_error *error;
    assert_ok(cg_game_new(&game, "high-or-low"));
    assert_status(cg_game_keep_in_file(game, path, &error), CG_BAD_FORMAT);
    assert_says(error, "not a regular file");
    ck_assert(GetFileAttributesA("game.lock") == INVALID_FILE_ATTRIBUTES);
    cg_game_free(game);
}
