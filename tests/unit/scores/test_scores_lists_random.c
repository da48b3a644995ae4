/* Random tables in every supported form give back their very scores, or are refused. */
#include "samples.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef enum { SCORE, NAME, DATE, RANK, CLOCK, LEVEL, NOTE, KINDS } column;
typedef enum { HEADER, COLUMNS, BARE } guidance;
enum { MOST_ROWS = 5 };

typedef struct {
    uint64_t random;
    guidance help;
    const char *separator;
    const char *line_end;
    bool quotes_all;
    bool is_plain; /* every value is one that this form can carry, so it must be read */
    column columns[KINDS];
    size_t width;
    size_t rows;
    int64_t scores[MOST_ROWS];
    const char *names[MOST_ROWS];
    char titles[128];
    char text[4096];
} table;

static size_t below(table *made, size_t limit)
{
    made->random = made->random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (size_t)(made->random >> 33) % limit;
}

#define PICK(made, ...)                                                                            \
    ((const char *[]){__VA_ARGS__})[below(made, (size_t)COUNT(((const char *[]){__VA_ARGS__})))]

static void put(table *made, const char *text)
{
    size_t length = strlen(made->text);
    snprintf(made->text + length, sizeof made->text - length, "%s", text);
}

static void put_cell(table *made, size_t place, const char *text)
{
    char mark = made->separator[made->separator[0] == ' ' && made->separator[1] == '-'];
    bool quoted = made->quotes_all || strchr(text, mark) || strchr(text, '\n');
    put(made, place ? made->separator : "");
    put(made, quoted ? "\"" : "");
    put(made, text);
    put(made, quoted ? "\"" : "");
    put(made, place + 1 == made->width ? made->line_end : "");
}

static const char *title_of(table *made, column is)
{
    switch (is) {
    case SCORE:
        return PICK(made, "score", "Points", "HIGH_SCORE", "highScore", "High score");
    case NAME:
        return PICK(made, "name", "Player", "playerName", "USER_NAME");
    case DATE:
        return PICK(made, "date", "Timestamp", "date_time");
    case RANK:
        return PICK(made, "Rank", "No");
    case CLOCK:
        return PICK(made, "Duration", "Lap");
    default:
        return is == LEVEL ? "level" : "Notes";
    }
}

static void put_value(table *made, size_t row, size_t place)
{
    char cell[64];
    int64_t score = made->scores[row];
    switch (made->columns[place]) {
    case SCORE:
        if (score >= 1000 && below(made, 2)) {
            snprintf(cell, sizeof cell, "$%" PRId64 ",%03" PRId64, score / 1000, score % 1000);
            made->is_plain &= made->help == HEADER || !strchr(" :", *made->separator);
        } else {
            snprintf(cell, sizeof cell, "%" PRId64 "%s", score, PICK(made, "", "", ".00"));
        }
        break;
    case NAME:
        snprintf(cell, sizeof cell, "%s", made->names[row]);
        break;
    case DATE:
        snprintf(cell, sizeof cell, "%s",
                 PICK(made, "2026-03-02", "2026-03-02 19:45", "2 Mar 2026", "29/04/2026 7:05:10"));
        break;
    case CLOCK:
        snprintf(cell, sizeof cell, "%zu:%02zu", below(made, 60), below(made, 60));
        break;
    case NOTE:
        snprintf(cell, sizeof cell, "%s", PICK(made, "won 3", "won, 300", "two\nlines 40", "a;b"));
        break;
    default:
        snprintf(cell, sizeof cell, "%zu",
                 made->columns[place] == RANK ? row + 1 : below(made, 999));
    }
    put_cell(made, place, cell);
}

static void choose_columns(table *made)
{
    for (column is = SCORE; is < KINDS; is++) {
        if (is > NAME && below(made, made->help == BARE ? 8 : 2) > 0)
            continue;
        size_t place = below(made, made->width + 1);
        made->columns[made->width++] = made->columns[place];
        made->columns[place] = is;
    }
    for (size_t i = 0; i < made->width; i++) {
        column is = made->columns[i];
        size_t length = strlen(made->titles);
        snprintf(made->titles + length, sizeof made->titles - length, "%s%s", i ? "," : "",
                 (const char *[KINDS]){"score", "name", "date", "-", "-", "-", "-"}[is]);
    }
}

static void make_table(table *made)
{
    made->help = (guidance)below(made, 3);
    made->separator = PICK(made, ",", ",", ", ", ";", "\t", "|", ": ", " - ", " ", "   ");
    made->line_end = PICK(made, "\n", "\r\n", "\r", "\n\n");
    made->quotes_all = below(made, 5) == 0;
    made->rows = 1 + below(made, MOST_ROWS);
    choose_columns(made);
    made->is_plain = made->help != BARE || made->width == 2;
    put(made, PICK(made, "", "", "\xEF\xBB\xBF", "Our league\n", "# since 2020\n"));
    for (size_t i = 0; made->help == HEADER && i < made->width; i++)
        put_cell(made, i, title_of(made, made->columns[i]));
    for (size_t row = 0; row < made->rows; row++) {
        made->scores[row] = (int64_t)below(made, below(made, 2) ? 1000 : 100000);
        made->names[row] = PICK(made, "Red", "Dark Blue", "Zoë", "R2D2", "Ann-Marie", "Player 1");
        made->is_plain &= strcmp(made->names[row], "Player 1") != 0 ||
                          (made->help == HEADER && !strchr(" :", *made->separator));
        for (size_t i = 0; i < made->width; i++)
            put_value(made, row, i);
    }
}

static bool keep(const cg_record *record, void *records)
{
    return cg_records_add(records, record) == CG_OK;
}

TEST_EACH(a_random_table_gives_its_very_scores_or_a_refusal, 4)
{
    enter_scratch_folder_in_memory();
    for (int seed = 400 * _i; seed < 400 * (_i + 1); seed++) {
        table made = {.random = (uint64_t)seed * UINT64_C(0x9E3779B97F4A7C15)};
        make_table(&made);
        write_file("list", text_bytes(made.text));
        cg_scores *list;
        cg_error *error;
        cg_records *found = make_run(0, 0);
        require(cg_scores_open_list(&list, "list", made.help == COLUMNS ? made.titles : NULL,
                                    CG_DATE_ORDER_NONE, NULL) == CG_OK);
        cg_status status = cg_scores_visit(list, keep, found, &error);
        bool is_right = status == CG_OK ? cg_records_get_count(found) == made.rows
                                        : status == CG_BAD_FORMAT && !made.is_plain;
        for (size_t i = 0; is_right && status == CG_OK && i < made.rows; i++) {
            const cg_record *record = cg_records_get(found, i);
            const char *name = cg_record_get_text(record, CG_FIELD_PLAYER);
            is_right = cg_record_get_value(record) == made.scores[i] && name &&
                       strcmp(name, made.names[i]) == 0;
        }
        if (!is_right)
            ck_abort_msg("seed %d, %s:\n%s\ngave %s %s", seed,
                         made.help == COLUMNS ? made.titles : "no columns", made.text,
                         listing(list), cg_error_get_message(error));
        cg_error_free(error);
        cg_records_free(found);
        cg_scores_free(list);
    }
}
