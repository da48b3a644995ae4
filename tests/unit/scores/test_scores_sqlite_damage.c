/* A damaged database gives the right figures or a refusal, whatever is asked of it. */
#include "admin.h"
#include "figures.h"
#include "repositories.h"

#include <stdlib.h>
#include <string.h>

enum { SECTOR = 512, PAGE = 4096, FLIP_STRIDE = 151 };

typedef enum {
    FIRST_LAYOUT, /* with four columns */
    CURRENT,
    CURRENT_THEN_SQL, /* so that some rows have no checksum */
    LAYOUTS
} layout;

static figures right[QUESTIONS];

static void add_by_sql(const char *count)
{
    char *sql = sqlite3_mprintf(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %s) "
        "INSERT INTO records (high_score, winner) SELECT CASE WHEN i %% 9 THEN 510 + i * 7 END, "
        "CASE WHEN i %% 9 = 0 THEN 'player' END FROM n",
        count);
    admin_run(SCORES, sql);
    sqlite3_free(sql);
}

static bytes make_sound_file(layout kind)
{
    enter_scratch_folder_in_memory();
    if (kind == FIRST_LAYOUT)
        write_file(SCORES, read_file(SAMPLES "/formats/scores-v1.sqlite"));
    cg_scores *scores = open_kind(DATABASE);
    if (kind != FIRST_LAYOUT)
        add_varied(scores, 0, kind == CURRENT ? 202 : 100);
    if (kind != CURRENT)
        add_by_sql(kind == FIRST_LAYOUT ? "1500" : "300");
    for (question which = 0; which < QUESTIONS; which++) {
        right[which] = ask(scores, which);
        assert_ok(right[which].status);
    }
    cg_scores_free(scores);
    return read_file(SCORES);
}

static void assert_says_damaged(cg_status status, const char *message, size_t where)
{
    if (status != CG_BAD_FORMAT || !strstr(message, "damaged") || !strstr(message, "a backup"))
        ck_abort_msg("at %zu: %s: %s", where, cg_status_name(status), message);
}

/* NULL if opening was refused. */
static cg_scores *open_damaged(bytes content, size_t where)
{
    write_file(SCORES, content);
    cg_scores *scores;
    cg_error *error;
    cg_status status = cg_scores_open(&scores, SCORES, &error);
    if (status != CG_OK)
        assert_says_damaged(status, cg_error_get_message(error), where);
    cg_error_free(error);
    return scores;
}

static bool is_refused(cg_scores *scores, question which, size_t where)
{
    figures answer = ask(scores, which);
    if (answer.status != CG_OK)
        assert_says_damaged(answer.status, answer.text, where);
    else if (strcmp(answer.text, right[which].text) != 0)
        ck_abort_msg("at %zu: %s, not %s", where, answer.text, right[which].text);
    return answer.status != CG_OK;
}

TEST_EACH(each_sector_zeroed_in_turn_gives_the_right_figures_or_a_refusal, LAYOUTS)
{
    bytes sound = make_sound_file((layout)_i);
    char *copy = malloc(sound.size);
    size_t refusals = 0;
    for (size_t at = 0; at < sound.size; at += SECTOR) {
        memset((char *)memcpy(copy, sound.at, sound.size) + at, 0, SECTOR);
        cg_scores *scores = open_damaged((bytes){copy, sound.size}, at);
        for (question which = 0; scores && which < QUESTIONS; which++)
            refusals += is_refused(scores, which, at);
        cg_scores_free(scores);
    }
    ck_assert_uint_gt(refusals, sound.size / SECTOR / 2);
    free(copy);
}

static size_t next_length(size_t length, size_t whole)
{
    bool near_an_end = length < 110 || length + 40 > whole;
    bool near_a_page_end = (length + 2) % PAGE <= 3;
    size_t next_page_end = (length / PAGE + 1) * PAGE - 2;
    if (near_an_end || near_a_page_end)
        return length + 1;
    return length + 1500 < next_page_end ? length + 1500 : next_page_end;
}

TEST_EACH(a_file_cut_to_any_length_is_refused_for_reading_and_for_play_and_left_untouched, 2)
{
    bytes sound = make_sound_file((layout)_i);
    for (size_t length = 1; length < sound.size; length = next_length(length, sound.size)) {
        bytes cut = {sound.at, length};
        cg_scores *scores = open_damaged(cut, length);
        for (question which = 0; scores && which < QUESTIONS; which++)
            require(is_refused(scores, which, length));
        require(!scores || cg_scores_prepare(scores, NULL) == CG_BAD_FORMAT);
        require(!scores || cg_scores_add_high_score(scores, 700, NULL) == CG_BAD_FORMAT);
        require(file_holds(SCORES, cut));
        cg_scores_free(scores);
    }
}

/* The first page is left out, since bits there can name another program or version. */
TEST(a_flipped_bit_never_changes_a_record_a_summary_or_a_win_count)
{
    bytes sound = make_sound_file(CURRENT);
    char *file = (char *)sound.at;
    int refusals = 0;
    for (size_t at = PAGE; at < sound.size; at += at % PAGE < 12 ? 1 : FLIP_STRIDE) {
        file[at] = (char)(file[at] ^ 1 << at % 7);
        cg_scores *scores = open_damaged(sound, at);
        refusals += is_refused(scores, ASK_RECORDS, at) + is_refused(scores, ASK_SUMMARY, at) +
                    is_refused(scores, ASK_WINS, at);
        cg_scores_free(scores);
        file[at] = (char)(file[at] ^ 1 << at % 7);
    }
    ck_assert_int_gt(refusals, 100);
}

static bool count_record(const cg_record *record, void *count)
{
    (void)record;
    return ++*(int *)count > 0;
}

/* A visit goes back to the database after this many rows, and finds its place by the last id. */
TEST_EACH(a_flipped_bit_in_an_id_where_a_visit_pauses_neither_hangs_nor_skips, 3)
{
    enum { PAUSE = 16384 };
    make_sound_file(FIRST_LAYOUT);
    admin_run(SCORES, "DELETE FROM records");
    add_by_sql("17000");
    bytes file = read_file(SCORES);
    int id = PAUSE + _i;
    const char cell[] = {(char)(0x80 | id >> 14), (char)(0x80 | (id >> 7 & 0x7F)),
                         (char)(id & 0x7F), 5, 0};
    char *at = (char *)file.at;
    while (memcmp(at, cell, sizeof cell) != 0)
        require(++at < file.at + file.size - sizeof cell);
    for (int bit = 0; bit < 3 * 8; bit++) {
        at[bit / 8] = (char)(at[bit / 8] ^ 1 << bit % 8);
        cg_scores *scores = open_damaged(file, (size_t)bit);
        require(cg_scores_visit(scores, count_record, &(int){0}, NULL) == CG_BAD_FORMAT);
        cg_scores_free(scores);
        at[bit / 8] = (char)(at[bit / 8] ^ 1 << bit % 8);
    }
}

TEST_EACH(a_record_is_not_added_after_a_last_row_that_is_blank, 2)
{
    size_t table_size = make_sound_file(FIRST_LAYOUT).size;
    if (_i) {
        cg_scores *scores = open_kind(DATABASE);
        admin_run(SCORES, "DELETE FROM records WHERE id > 7");
        assert_ok(cg_scores_prepare(scores, NULL));
        cg_scores_free(scores);
        table_size = (size_t)2 * PAGE;
    }
    bytes file = read_file(SCORES);
    char *last_page = (char *)file.at + table_size - PAGE;
    size_t last_cell = (size_t)((unsigned char)last_page[5] << 8 | (unsigned char)last_page[6]);
    memset(last_page + last_cell, 0, 30);
    cg_scores *scores = open_damaged(file, last_cell);
    assert_status(cg_scores_add_high_score(scores, 700, NULL), CG_BAD_FORMAT);
    ck_assert(file_holds(SCORES, file));
    cg_scores_free(scores);
}

/* A row is deleted while the schema says that the index is empty. */
TEST(an_index_that_disagrees_with_its_table_is_refused)
{
    make_sound_file(CURRENT);
    admin_run(SCORES, "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = "
                      "sql || ' WHERE 0' WHERE name = 'cardgames_groups'");
    admin_run(SCORES,
              "DELETE FROM records WHERE id = (SELECT max(id) FROM records WHERE winner > '');"
              "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = "
              "replace(sql, ' WHERE 0', '') WHERE name = 'cardgames_groups'");
    cg_scores *scores = open_kind(DATABASE);
    for (question which = 0; which < QUESTIONS; which++)
        ck_assert(strstr(ask(scores, which).text, "its index and its table disagree"));
    cg_scores_free(scores);
}
