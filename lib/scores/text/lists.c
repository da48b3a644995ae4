/* Whatever can be imported: a table under a header, score text, or lines of a name and a score. */
#include "scores/text/text.h"

#include "core/names.h"
#include "core/utf8.h"
#include "scores/dates.h"

#include <stdio.h>
#include <string.h>

/* In the order in which they are tried. A comma may also stand inside a number, so it comes late.
 */
static const char *const separators[] = {"\t", ";", "|", ":", "-", ",", " "};
enum { COMMA = 5, SPACES = 6 };

typedef enum {
    SCORE,
    PLAYER,
    DATE,
    TIME,
    STATION,
    /* The rest count only in the library's own CSV, since others mean other things by them. */
    KIND,
    WINNER,
    ID,
    RULES,
    STARTING_BALANCE,
    FINAL_BALANCE,
    PRACTICE,
    COLUMN_COUNT
} column;

typedef struct {
    const char *text;
    column is;
} title;

static const title titles[] = {
    {"score", SCORE},
    {"high_score", SCORE},
    {"name", PLAYER},
    {"player", PLAYER},
    {"username", PLAYER},
    {"user_name", PLAYER},
    {"player_name", PLAYER},
    {"nickname", PLAYER},
    {"date", DATE},
    {"time", TIME},
    {"time_utc", TIME},
    {"station", STATION},
    {"kind", KIND},
    {"winner", WINNER},
    {"id", ID},
    {"rules", RULES},
    {"starting_balance", STARTING_BALANCE},
    {"final_balance", FINAL_BALANCE},
    {"practice", PRACTICE},
};

typedef struct {
    uint64_t line; /* 0 if the list has no header */
    size_t width;
    size_t places[COLUMN_COUNT]; /* from 1; 0 if there is no such column */
    const char *repeated;        /* a title that says the same as an earlier one */
} header;

typedef struct {
    cgi_reading reading;
    const char *separator;
    header top;
    cg_date_order order;
    uint64_t sum;       /* of the scores so far */
    bool is_marked;     /* the first name and score had a rank or a bullet before them */
    bool saw_separator; /* in the line that failed */
} list_reading;

static cgi_cells cells_of(const cgi_reading *reading, const char *separator)
{
    return (cgi_cells){reading->line, reading->line + reading->length, separator, false};
}

static bool says(cgi_cell cell, const char *word) { return cgi_spells(cell.at, cell.length, word); }

typedef enum { EMPTY, RULED, FILLED } line_look;

static line_look look_of(const cgi_reading *reading)
{
    char line[CGI_LONGEST_LINE + 1];
    line[cgi_simplify(reading->line, reading->length, line)] = '\0';
    const char *start = line + strspn(line, " \t,;\"");
    bool is_comment = start[0] == '#' && (start[1] == ' ' || start[1] == '\0');
    if (!*start || is_comment ||
        (strncmp(start, "sep=", 4) == 0 && !cgi_has_digit(start, strlen(start))))
        return EMPTY;
    return start[strspn(start, "-=_*~#+|:.? \t,;\"")] ? FILLED : RULED;
}

/* Rejects the line for one of its cells, and returns false. */
static bool reject_cell(cgi_reading *reading, cgi_cell cell, const char *cause)
{
    char excerpt[CGI_EXCERPT_SIZE];
    char whole[CGI_EXCERPT_SIZE + 128];
    snprintf(whole, sizeof whole, "has \"%s\", which %s",
             cgi_excerpt(excerpt, cell.at, cell.length), cause);
    cgi_line_reject(reading, whole);
    return false;
}

static cgi_number_fault number_in(cgi_cell cell, int64_t *number)
{
    char simple[CGI_LONGEST_LINE];
    return cgi_text_number(simple, cgi_simplify(cell.at, cell.length, simple), cell.quoted, number);
}

static bool read_number(cgi_reading *reading, cgi_cell cell, int64_t *number)
{
    cgi_number_fault fault = number_in(cell, number);
    return fault == CGI_NUMBER_READ ||
           reject_cell(reading, cell,
                       fault == CGI_NUMBER_UNKNOWN ? "is not a number of dollars"
                                                   : cgi_number_fault_text(fault));
}

/* A sheet often ends with its sum, which would win any leaderboard. */
static void accept_unless_total(list_reading *list, cgi_cell name, const cg_record *record)
{
    bool is_total = says(name, "total") || says(name, "grand_total") || says(name, "sum");
    if (is_total && !list->top.places[WINNER] && list->reading.records > 1 &&
        (uint64_t)record->value == list->sum) {
        cgi_line_reject(&list->reading, "is the sum of the scores above it; delete the line");
        return;
    }
    list->sum += (uint64_t)record->value;
    cgi_line_accept(&list->reading, record);
}

/* ---- A table under a header ---- */

/* NULL if it is none of them. */
static const title *title_in(cgi_cell cell)
{
    for (size_t i = 0; i < CGI_COUNT(titles); i++) {
        if (says(cell, titles[i].text))
            return &titles[i];
    }
    return NULL;
}

/* "High score" is one cell, even where spaces part them. */
static bool next_title(cgi_cells *cells, cgi_cell *cell)
{
    if (!cgi_next_cell(cells, cell))
        return false;
    cgi_cells rest = *cells;
    cgi_cell next;
    if (*cells->separators == ' ' && cgi_next_cell(&rest, &next)) {
        cgi_cell both = {.at = cell->at, .length = (size_t)(next.at + next.length - cell->at)};
        if (title_in(both)) {
            *cell = both;
            *cells = rest;
        }
    }
    return true;
}

static bool read_header(const cgi_reading *reading, const char *separator, header *top)
{
    *top = (header){.line = reading->lines_done + 1};
    cgi_cells cells = cells_of(reading, separator);
    size_t filled = 0;
    for (cgi_cell cell; next_title(&cells, &cell); filled += cell.length > 0) {
        int64_t number;
        top->width += cell.length > 0 || *separator != ' ';
        if (number_in(cell, &number) == CGI_NUMBER_READ)
            return false;
        const title *known = title_in(cell);
        if (known && top->places[known->is])
            top->repeated = known->text;
        else if (known)
            top->places[known->is] = top->width;
    }
    if (!top->places[WINNER] || !(top->places[KIND] || top->places[TIME]))
        memset(&top->places[KIND], 0, (COLUMN_COUNT - KIND) * sizeof *top->places);
    /* Titles are full of spaces and colons, so with those one known word is not enough. */
    return filled >= 2 && top->places[SCORE] && (top->places[PLAYER] || !strchr(" :-", *separator));
}

static void look_for_header(cgi_reading *reading)
{
    enum { MOST_TITLES = 20 };
    list_reading *list = (list_reading *)reading;
    if (look_of(reading) == EMPTY)
        return;
    for (size_t i = 0; !list->separator && i < CGI_COUNT(separators); i++) {
        if (read_header(reading, separators[i], &list->top))
            list->separator = separators[i];
    }
    reading->done = list->separator || reading->headings++ == MOST_TITLES ||
                    cgi_is_plain_record(reading->line, reading->length);
}

/* Sorts a row's cells by column. Where spaces part them, a name takes the words that are over. */
static bool split_row(list_reading *list, cgi_cell row[COLUMN_COUNT])
{
    cgi_cells cells = cells_of(&list->reading, list->separator);
    cgi_cell cell;
    size_t words = 0;
    for (cgi_cells counted = cells; *list->separator == ' ' && cgi_next_cell(&counted, &cell);)
        words += cell.length > 0;
    for (size_t place = 1; cgi_next_cell(&cells, &cell); place++) {
        cgi_cell next;
        for (; place == list->top.places[PLAYER] && words > list->top.width &&
               cgi_next_cell(&cells, &next);
             words--) {
            int64_t number;
            if (number_in(next, &number) != CGI_NUMBER_UNKNOWN)
                return reject_cell(
                    &list->reading, next,
                    "may be part of the name or another cell; part the cells with commas");
            cell.length = (size_t)(next.at + next.length - cell.at);
        }
        if (cell.unclosed)
            return reject_cell(&list->reading, cell, "opens a quote that its line does not close");
        if (place > list->top.width && cell.length > 0)
            return reject_cell(&list->reading, cell, "is past the header's last column");
        for (column is = 0; is < COLUMN_COUNT; is++) {
            if (list->top.places[is] == place)
                row[is] = cell;
        }
    }
    return true;
}

static bool read_result(cgi_reading *reading, const cgi_cell *row, cg_record *record)
{
    bool has_score = row[SCORE].length > 0;
    if (has_score == (row[WINNER].length > 0)) {
        cgi_line_reject(reading, has_score ? "has both a score and a winner" : "has no score");
        return false;
    }
    record->kind = has_score ? CG_RECORD_HIGH_SCORE : CG_RECORD_WIN;
    if (row[KIND].length > 0 && !says(row[KIND], cg_record_kind_name(record->kind)))
        return reject_cell(reading, row[KIND], "is not the kind of record that the row holds");
    if (has_score)
        return read_number(reading, row[SCORE], &record->value);
    record->value = says(row[WINNER], "player") ? CG_SIDE_PLAYER : CG_SIDE_COMPUTER;
    return says(row[WINNER], cg_side_name((cg_side)record->value)) ||
           reject_cell(reading, row[WINNER], "is not \"player\" or \"computer\"");
}

static bool read_time(list_reading *list, cgi_cell date, cgi_cell time, cg_record *record)
{
    char text[CGI_LONGEST_LINE + 1];
    size_t length = cgi_simplify(date.at, date.length, text);
    if (date.length > 0 && time.length > 0)
        text[length++] = ' ';
    length += cgi_simplify(time.at, time.length, text + length);
    if (length == 0)
        return true;
    cgi_date parts;
    cgi_date_result result = cgi_date_read(text, length, list->order, &parts);
    record->time = result == CGI_DATE_READ ? cgi_date_in_utc(&parts) : -1;
    if (record->time >= 0 && record->time <= CGI_LATEST_TIME)
        return true;
    return reject_cell(&list->reading, (cgi_cell){.at = text, .length = length},
                       result == CGI_DATE_NEEDS_ORDER
                           ? "could have its day or its month first; say which with "
                             "--date-order dmy or --date-order mdy"
                           : "is not a date from 1970 on, such as 2026-01-31 or "
                             "2026-01-31 18:00:00");
}

static bool read_balances(cgi_reading *reading, const cgi_cell *row, cg_record *record)
{
    if (row[STARTING_BALANCE].length == 0 && row[FINAL_BALANCE].length == 0)
        return true;
    return read_number(reading, row[STARTING_BALANCE], &record->starting_balance) &&
           read_number(reading, row[FINAL_BALANCE], &record->final_balance) &&
           (record->starting_balance > 0 ||
            reject_cell(reading, row[STARTING_BALANCE], "is too little to start a game with"));
}

static bool read_practice(cgi_reading *reading, cgi_cell cell, cg_record *record)
{
    int64_t number = says(cell, "true");
    bool is_read = number || says(cell, "") || says(cell, "false") ||
                   number_in(cell, &number) == CGI_NUMBER_READ;
    record->practice = number == 1;
    return (is_read && number <= 1) || reject_cell(reading, cell, "is not 1 or 0, for practice");
}

/* An id or the rules. `text` has room for a line. */
static bool read_field(cgi_reading *reading, cgi_cell cell, cg_field field, char *text,
                       const char **slot)
{
    if (cell.length == 0)
        return true;
    size_t length = cgi_read_text_cell(cell, text);
    for (size_t i = 0; field == CG_FIELD_ID && i < length; i++)
        text[i] = cgi_lower(text[i]);
    *slot = length > 0 ? text : NULL;
    return (strlen(text) == length && cgi_field_check(field, text, NULL) == CG_OK) ||
           reject_cell(reading, cell,
                       field == CG_FIELD_ID ? "is not an id of 32 hex digits"
                                            : "is not a game's rules");
}

static void take_row(list_reading *list)
{
    cgi_reading *reading = &list->reading;
    cgi_cell row[COLUMN_COUNT];
    for (column is = 0; is < COLUMN_COUNT; is++)
        row[is] = (cgi_cell){.at = ""};
    if (!split_row(list, row))
        return;
    header again; /* joining two files repeats it */
    if (!cgi_has_digit(row[SCORE].at, row[SCORE].length) && row[SCORE].length > 0 &&
        read_header(reading, list->separator, &again) &&
        memcmp(again.places, list->top.places, sizeof again.places) == 0)
        return;

    char player[CGI_LONGEST_NAME + 1];
    char station[CGI_LONGEST_NAME + 1];
    char id[CGI_LONGEST_LINE + 1];
    char rules[CGI_LONGEST_LINE + 1];
    cg_record record = {.player = row[PLAYER].length > 0 ? player : NULL,
                        .station = row[STATION].length > 0 ? station : NULL};
    /* Under a header, "500,700" is surely one number. */
    row[SCORE].quoted = row[STARTING_BALANCE].quoted = row[FINAL_BALANCE].quoted = true;
    if (read_result(reading, row, &record) && read_time(list, row[DATE], row[TIME], &record) &&
        (!record.player || cgi_read_name(reading, row[PLAYER], player)) &&
        (!record.station || cgi_read_name(reading, row[STATION], station)) &&
        read_field(reading, row[ID], CG_FIELD_ID, id, &record.id) &&
        read_field(reading, row[RULES], CG_FIELD_RULES, rules, &record.rules) &&
        read_balances(reading, row, &record) && read_practice(reading, row[PRACTICE], &record))
        accept_unless_total(list, row[PLAYER], &record);
}

/* In a table with no column of names, one of these may have held them. */
static void name_ignored_columns(list_reading *list)
{
    cgi_cells cells = cells_of(&list->reading, list->separator);
    for (cgi_cell cell; cgi_next_cell(&cells, &cell);) {
        if (cell.length > 0 && !title_in(cell))
            cgi_line_skip_heading(&list->reading, cell.at, cell.length);
    }
}

static void take_table_line(cgi_reading *reading)
{
    list_reading *list = (list_reading *)reading;
    uint64_t number = reading->lines_done + 1;
    line_look look = look_of(reading);
    if (number < list->top.line && look != EMPTY) {
        cgi_line_skip_heading(reading, reading->line, reading->length);
    } else if (number == list->top.line && list->top.repeated) {
        const char *text = list->top.repeated;
        reject_cell(reading, (cgi_cell){.at = text, .length = strlen(text)},
                    "says the same as an earlier column; rename one of them");
    } else if (number == list->top.line && !list->top.places[PLAYER]) {
        name_ignored_columns(list);
    } else if (number > list->top.line && look == FILLED) {
        take_row(list);
    }
}

/* ---- Lines of a name and a score ---- */

static const char no_header[] =
    "has three cells or more, and no header; add a first line that titles them, such as "
    "name,score,date";

/* A bullet, or what leads from a name to its score: "*", "=", "....", a dash. */
static bool is_ornament(cgi_cell cell)
{
    static const char dashes_bullet_and_ellipsis[] = "\x93\x94\xA2\xA6"; /* after E2 80 */
    for (size_t i = 0; i < cell.length; i++) {
        bool is_wide = cell.length - i >= 3 && memcmp(cell.at + i, "\xE2\x80", 2) == 0;
        i += is_wide ? 2 : 0;
        if (!cell.at[i] || !strchr(is_wide ? dashes_bullet_and_ellipsis : "-=>.*_", cell.at[i]))
            return false;
    }
    return !cell.quoted;
}

/* Moves past a first word that is a bullet or a rank: "1.", "1)" or "#1". */
static bool skip_mark(cgi_cells *cells)
{
    cgi_cells words = {cells->at, cells->end, " \t", false};
    cgi_cell word = {.at = ""};
    while (word.length == 0 && cgi_next_cell(&words, &word)) {
    }
    if (!words.at || word.quoted)
        return false;
    const char *end = word.at + word.length;
    const char *digits = word.at + (*word.at == '#');
    const char *after = digits;
    while (after < end && cgi_is_digit(*after))
        after++;
    bool is_rank =
        after > digits &&
        (after == end ? digits > word.at : after + 1 == end && (*after == '.' || *after == ')'));
    if (!is_rank && !is_ornament(word))
        return false;
    cells->at = words.at;
    return true;
}

/* Such as "Top 10" and "High scores 2026". */
static bool may_be_a_title(cgi_cell name)
{
    char simple[CGI_LONGEST_LINE + 1];
    simple[cgi_simplify(name.at, name.length, simple)] = '\0';
    return !name.quoted && (says(name, "top") || says(name, "week") || strstr(simple, "scores") ||
                            strstr(simple, "leaderboard"));
}

static bool is_number(cgi_cell cell)
{
    /* "1.", "1)" and "#1" are ranks. */
    cell.length -=
        cell.length > 1 && (cell.at[cell.length - 1] == '.' || cell.at[cell.length - 1] == ')');
    if (cell.length > 1 && *cell.at == '#')
        cell = (cgi_cell){.at = cell.at + 1, .length = cell.length - 1};
    return number_in(cell, &(int64_t){0}) != CGI_NUMBER_UNKNOWN;
}

/* With no header to go by, a date, an amount such as "500 USD" or another separator is no name. */
static bool may_be_a_name(cgi_cell cell, bool comes_first, bool parted_by_spaces)
{
    char simple[CGI_LONGEST_LINE + 1];
    size_t length = cgi_simplify(cell.at, cell.length, simple);
    simple[length] = '\0';
    if (cell.quoted || *cell.at == '\'')
        return true;
    static const char *const units[] = {"usd", "dollars", "points", "pts"};
    for (size_t i = 0; parted_by_spaces && !comes_first && i < CGI_COUNT(units); i++) {
        if (says(cell, units[i]))
            return false;
    }
    if (parted_by_spaces &&
        (strpbrk(simple, ",;|:\t") || simple[0] == '-' || strchr("-=", simple[length - 1])))
        return false;
    return simple[strspn(simple, "0123456789 -/.,:$")] && (comes_first || !cgi_is_digit(*simple));
}

/* Returns what is wrong, or NULL. */
static const char *split_pair(list_reading *list, cgi_cell *name, cgi_cell *score)
{
    bool by_spaces = *list->separator == ' ';
    cgi_cells cells = cells_of(&list->reading, list->separator);
    bool is_first = list->reading.records == 0;
    bool is_marked = skip_mark(&cells);
    if (!is_first && is_marked != list->is_marked)
        return "is not ranked or bulleted like the other lines";
    list->is_marked = is_marked;
    size_t names = 0;
    size_t scores = 0;
    bool name_is_split = false;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell);) {
        list->saw_separator = names + scores > 0 && (cell.length > 0 || list->saw_separator);
        if (cell.unclosed)
            return "opens a quote that it does not close";
        if (cell.length == 0 || (by_spaces && is_ornament(cell)))
            continue;
        if (is_number(cell)) {
            *score = cell;
            scores++;
        } else if (names++ == 0) {
            *name = cell;
        } else {
            name_is_split |=
                !by_spaces || name->quoted || cell.quoted || (scores > 0 && score->at > name->at);
            name->length = (size_t)(cell.at + cell.length - name->at);
        }
    }
    if (names + scores > 2 && (scores > 1 || (scores == 1 && name_is_split)))
        return no_header;
    if (scores == 0)
        return "is a name with no score, or is not parted like the other lines";
    if (names == 0)
        return "has no name, as other lines do; start a title with \"# \"";
    if (is_first && may_be_a_title(*name))
        return "may be a title; start it with \"# \", or put the name in quotes";
    return may_be_a_name(*name, name->at < score->at, by_spaces)
               ? NULL
               : "is not a name and a score, parted like the other lines";
}

/* Words with no digit, unless they are a name and something that should have been its score. */
static bool is_title(const list_reading *list)
{
    cgi_cells cells = cells_of(&list->reading, *list->separator == ' ' ? "" : list->separator);
    size_t words = 0;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell); words += cell.length > 0) {
        if (says(cell, "name") || says(cell, "player"))
            break;
        if (cell.unclosed)
            return false;
    }
    return words < 2 && !cgi_has_digit(list->reading.line, list->reading.length);
}

static void take_pair_line(cgi_reading *reading)
{
    list_reading *list = (list_reading *)reading;
    line_look look = look_of(reading);
    if (look != EMPTY && reading->records == 0 && reading->headings < CGI_MOST_HEADINGS &&
        is_title(list)) {
        cgi_line_skip_heading(reading, reading->line, reading->length);
        return;
    }
    if (look != FILLED)
        return;
    cgi_cell name = {.at = ""};
    cgi_cell score = {.at = ""};
    char player[CGI_LONGEST_NAME + 1];
    cg_record record = {.kind = CG_RECORD_HIGH_SCORE, .player = player};
    const char *fault = split_pair(list, &name, &score);
    if (fault)
        cgi_line_reject(reading, fault);
    else if (read_number(reading, score, &record.value) && cgi_read_name(reading, name, player))
        accept_unless_total(list, name, &record);
}

static void refuse_first_pair(cgi_reading *reading)
{
    if (look_of(reading) == FILLED && cgi_has_digit(reading->line, reading->length))
        cgi_line_reject(reading, "could have a comma in its score or after its name; put the "
                                 "names in quotes, or write the scores in plain digits");
}

/* ---- Choosing among them ---- */

/* A way to read the text. With no `take_line`, it is read as score text. */
typedef struct {
    void (*take_line)(cgi_reading *reading);
    const char *separator;
    header top;
    cg_date_order order;
    cgi_text_result trial;
    bool saw_separator;
} plan;

static cg_status follow(plan *way, cgi_text *text, cg_sink *sink, cg_error **error)
{
    if (!way->take_line) {
        way->trial = cgi_read_score_text(text, sink, error);
        return way->trial.status;
    }
    list_reading list = {
        .reading = {.text = text, .sink = sink, .error = error, .take_line = way->take_line},
        .separator = way->separator,
        .top = way->top,
        .order = way->order};
    way->trial.status = cgi_read_lines(&list.reading);
    way->trial.records = list.reading.records;
    way->separator = list.separator;
    way->top = list.top;
    way->saw_separator = list.saw_separator;
    return way->trial.status;
}

static bool works(plan *way, cgi_text *text)
{
    return follow(way, text, &(cg_sink){0}, NULL) == CG_OK;
}

/* The first separator that suits every line, or else the one that gets furthest. */
static plan choose_pairs(cgi_text *text)
{
    plan best = {0};
    for (size_t i = 0; i < CGI_COUNT(separators); i++) {
        plan way = {.take_line = take_pair_line, .separator = separators[i]};
        if (works(&way, text) && way.trial.records > 0) {
            /* "Player 1,500" */
            plan rival = {.take_line = take_pair_line, .separator = separators[SPACES]};
            if (i == COMMA && works(&rival, text))
                way.take_line = refuse_first_pair;
            return way;
        }
        if (i == 0 || way.trial.records > best.trial.records ||
            (way.trial.records == best.trial.records && way.saw_separator && !best.saw_separator))
            best = way;
    }
    return best;
}

static plan choose(cgi_text *text, cg_date_order order)
{
    plan table = {.take_line = look_for_header, .order = order};
    works(&table, text);
    table.take_line = take_table_line;
    table.trial.status = CG_OK;
    /* "Player score" may be a mere heading over score text. */
    if (table.separator && (*table.separator != ' ' || works(&table, text)))
        return table;
    plan score_text = {0};
    bool is_score_text = works(&score_text, text);
    if (table.separator && !(is_score_text && score_text.trial.records > 0))
        return table;
    if (is_score_text)
        return score_text;
    plan pairs = choose_pairs(text);
    bool is_nearer = score_text.trial.like_a_list || pairs.trial.records > score_text.trial.records;
    bool is_empty = pairs.trial.status == CG_OK && pairs.trial.records == 0;
    return is_nearer && !is_empty ? pairs : score_text;
}

static cgi_fields fields_of(const plan *way)
{
    const size_t *places = way->top.places;
    return CGI_FIELD(CG_FIELD_PLAYER) |
           (places[DATE] || places[TIME] ? CGI_FIELD(CG_FIELD_TIME) : 0) |
           (places[STATION] ? CGI_FIELD(CG_FIELD_STATION) : 0) |
           (places[ID] ? CGI_FIELD(CG_FIELD_ID) : 0);
}

cg_status cgi_read_list(cgi_text *text, cg_date_order order, cg_sink *sink, cg_error **error)
{
    plan way = choose(text, order);
    if (text->code != 0)
        return CG_IO_ERROR;
    if (cgi_filter_fields(sink->filter) & ~fields_of(&way))
        return cgi_fail_at(
            error, CG_UNSUPPORTED, (cgi_where){.path = text->path},
            "this list has no column for the date, station or id that was asked for");
    /* A way that is known to fail may be the wrong one, so only its error is passed on. */
    return follow(&way, text, way.trial.status == CG_OK ? sink : &(cg_sink){0}, error);
}
