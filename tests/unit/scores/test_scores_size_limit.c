/* Writes that RLIMIT_FSIZE cuts short. */
#include "repositories.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>

/* Check writes to a file too, so nothing is asserted while the limit holds. */
static cg_status add_under_limit(cg_scores *scores, cg_records *records, size_t size,
                                 cg_error **error)
{
    struct rlimit before;
    require(getrlimit(RLIMIT_FSIZE, &before) == 0);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, before.rlim_max}) == 0);
    cg_status status = cg_scores_add_all(scores, records, error);
    require(setrlimit(RLIMIT_FSIZE, &before) == 0);
    return status;
}

TEST(text_stops_short_of_the_limit_without_raising_the_signal)
{
    cg_scores *scores = open_text(BYTES("500"));
    cg_records *records = make_run(1500, 1);
    const size_t needed =
        sizeof "500\n1500,,[id=0123456789abcdef0123456789abcdef time=2026-01-31T18:00:00Z]";
    for (size_t limit = 0; limit < needed; limit++) {
        assert_status(add_under_limit(scores, records, limit, NULL), CG_IO_ERROR);
        ck_assert(file_holds(SCORES, BYTES("500")));
    }
    assert_ok(add_under_limit(scores, records, needed, NULL));
    assert_holds(scores, "500,1500");
    cg_records_free(records);
    cg_scores_free(scores);
}

/* The limit starts far below the file's size, and rises until the records fit. */
TEST_EACH(a_write_cut_short_leaves_the_file_as_it_was_and_the_retry_stores_once, 4 * FILE_KINDS)
{
    size_t old = _i % 2 ? 800 : 0;
    size_t added = _i / 2 % 2 ? 300 : 1;
    cg_scores *scores = open_kind(_i / 4);
    assert_ok(cg_scores_prepare(scores, NULL));
    add_run(scores, 0, old);
    cg_records *records = make_run((int64_t)old, added);
    bytes before = read_file(SCORES);
    signal(SIGXFSZ, SIG_IGN);

    size_t limit = 1;
    for (cg_error *error; add_under_limit(scores, records, limit, &error) != CG_OK; limit += 3500) {
        ck_assert_msg(cg_error_get_errno(error) == EFBIG, "%s", cg_error_get_message(error));
        assert_says(error, "File too large");
        ck_assert_msg(file_holds(SCORES, before), "changed under a limit of %zu", limit);
        assert_holds_run(scores, 0, old);
    }
    ck_assert_uint_gt(limit, 1);
    assert_holds_run(scores, 0, old + added);
    cg_records_free(records);
    cg_scores_free(scores);
}
