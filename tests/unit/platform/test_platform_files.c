#include "platform/file.h"
#include "scores/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static const cgi_timeout no_wait = 0;

TEST(replacing_makes_a_missing_file_and_leaves_nothing_beside_it)
{
    enter_scratch_folder();
    ck_assert_int_eq(cgi_file_replace_durably("game", "one\n", 4), 0);
    ck_assert(file_holds("game", BYTES("one\n")));
    ck_assert_int_eq(count_files(), 1);
}

TEST(replacing_clears_away_what_a_crash_left)
{
    write_file("game", BYTES("a longer old game"));
    write_file("game" CGI_TEMPORARY_SUFFIX, BYTES("half of a game"));
    ck_assert_int_eq(cgi_file_replace_durably("game", "new", 3), 0);
    ck_assert(file_holds("game", BYTES("new")));
    ck_assert_int_eq(count_files(), 1);
}

TEST(a_folder_is_not_replaced_and_a_missing_one_is_not_made)
{
    enter_scratch_folder();
    ck_assert_int_eq(cgi_file_replace_durably(".", "new", 3), EINVAL);
    ck_assert_int_eq(cgi_file_replace_durably("missing/game", "new", 3), ENOENT);
    ck_assert_int_eq(count_files(), 0);
}

TEST(a_locked_file_can_be_removed_by_its_holder_and_then_locked_afresh)
{
    enter_scratch_folder();
    cgi_file held;
    cgi_file other;
    ck_assert_int_eq(cgi_file_open_locked(&held, "lock", CGI_FILE_APPEND, &no_wait), 0);
    ck_assert_int_eq(cgi_file_open_locked(&other, "lock", CGI_FILE_APPEND, &no_wait), EWOULDBLOCK);
    ck_assert_int_eq(cgi_file_remove("lock"), 0);
    cgi_file_close(&held);
    ck_assert_int_eq(count_files(), 0);
    ck_assert_int_eq(cgi_file_remove("lock"), ENOENT);
    ck_assert_int_eq(cgi_file_open_locked(&other, "lock", CGI_FILE_APPEND, &no_wait), 0);
    cgi_file_close(&other);
}

#ifndef _WIN32
TEST(a_replaced_file_is_for_its_owner_alone)
{
    write_file("game", BYTES("old"));
    ck_assert_int_eq(cgi_file_replace_durably("game", "new", 3), 0);
    struct stat status;
    ck_assert_int_eq(stat("game", &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0600);
}

TEST(replacing_follows_links_even_to_a_file_that_is_not_there_yet)
{
    enter_scratch_folder();
    require(mkdir("saves", 0700) == 0);
    require(symlink("saves/link", "game") == 0 && symlink("real", "saves/link") == 0);
    ck_assert_int_eq(cgi_file_replace_durably("game", "one", 3), 0);
    ck_assert_int_eq(cgi_file_replace_durably("game", "two", 3), 0);
    ck_assert(file_holds("saves/real", BYTES("two")));
    require(symlink("loop", "loop") == 0);
    ck_assert_int_eq(cgi_file_replace_durably("loop", "new", 3), ELOOP);
}
#endif

#ifdef __linux__
static int leased;
static const cgi_timeout patience = 60000;

static void give_up_lease(int signal_number)
{
    (void)signal_number;
    fcntl(leased, F_SETLEASE, F_UNLCK);
}

TEST(a_lease_is_waited_for_as_a_lock_is)
{
    write_file("scores", BYTES(""));
    leased = open("scores", O_RDONLY);
    signal(SIGIO, give_up_lease);
    require(fcntl(leased, F_SETLEASE, F_RDLCK) == 0);
    cgi_file file;
    ck_assert_int_eq(cgi_file_open_locked(&file, "scores", CGI_FILE_APPEND, &patience), 0);
    cgi_file_close(&file);
    close(leased);
}
#endif
