/* Score databases: how answers grow with an SQLite file, what a steady writer costs a reader, and
 * PostgreSQL's adds against pgbench's. Usage: tests/postgresql/server.sh run bench_databases
 * SCRATCH_FOLDER. It fails if a figure is wrong, but not on a missed target. */
#include <cardgames/cardgames.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PLAYERS = 50, ASKINGS = 101, WRITERS = 16, ADDS_EACH = 1000, ROUNDS = 3 };

static void require(bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "bench_databases: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *figures, size_t count)
{
    qsort(figures, count, sizeof *figures, by_size);
    return figures[count / 2];
}

static void judge(const char *what, double figure, const char *target, bool met)
{
    printf("  %-44s %6.2f  target %-12s %s\n", what, figure, target, met ? "met" : "missed");
}

static cg_scores *open_scores(const char *where)
{
    cg_scores *scores;
    require(cg_scores_open(&scores, where, NULL) == CG_OK &&
                cg_scores_prepare(scores, NULL) == CG_OK,
            "cannot open the scores");
    return scores;
}

/* As a game would make it. Even numbers are wins. */
static cg_record *make_record(uint64_t number)
{
    unsigned long long random = (number + 1) * UINT64_C(0x9E3779B97F4A7C15);
    char id[33];
    char player[16];
    snprintf(id, sizeof id, "%016llx%016llx", random, random);
    snprintf(player, sizeof player, "Player %llu", (random >> 20) % PLAYERS);
    cg_record *record;
    require(cg_record_new(&record, number % 2 ? CG_RECORD_HIGH_SCORE : CG_RECORD_WIN,
                          number % 2 ? (int64_t)(random >> 44) : CG_SIDE_PLAYER, NULL) == CG_OK &&
                cg_record_set_text(record, CG_FIELD_ID, id, NULL) == CG_OK &&
                cg_record_set_text(record, CG_FIELD_PLAYER, player, NULL) == CG_OK,
            "cannot make a record");
    return record;
}

static cg_scores *fill(const char *path, uint64_t count)
{
    cg_scores *scores = open_scores(path);
    cg_records *records;
    require(cg_records_new(&records) == CG_OK, "no memory");
    for (uint64_t number = 0; number < count; number++) {
        cg_record *record = make_record(number);
        require(cg_records_add(records, record) == CG_OK, "no memory");
        cg_record_free(record);
    }
    require(cg_scores_add_all(scores, records, NULL) == CG_OK, "cannot fill a database");
    cg_records_free(records);
    return scores;
}

static void note_wins(const cg_event *event, void *wins)
{
    *(uint64_t *)wins = cg_event_get_wins(event, CG_SIDE_PLAYER);
}

static void ask_for_wins(cg_scores *scores, uint64_t count)
{
    cg_sticktwist *game;
    uint64_t wins = 0;
    require(cg_sticktwist_new(&game) == CG_OK && cg_sticktwist_set_scores(game, scores) == CG_OK &&
                cg_sticktwist_listen(game, note_wins, &wins, NULL) == CG_OK &&
                cg_sticktwist_scores(game, NULL) == CG_OK && wins == count / 2,
            "the wins are wrong");
    cg_sticktwist_free(game);
}

static void ask_for_top_ten(cg_scores *scores, uint64_t count)
{
    (void)count;
    cg_query *query;
    cg_leaderboard *board = NULL;
    require(cg_query_new(&query, scores) == CG_OK &&
                cg_query_match_kind(query, CG_RECORD_HIGH_SCORE) == CG_OK &&
                cg_query_rank(query, 10, &board, NULL) == CG_OK &&
                cg_records_get_count(cg_leaderboard_get_high_scores(board)) == 10,
            "the top ten are wrong");
    cg_leaderboard_free(board);
    cg_query_free(query);
}

static void ask_for_summary(cg_scores *scores, uint64_t count)
{
    cg_summary *summary;
    require(cg_scores_summarize(scores, &summary, NULL) == CG_OK &&
                cg_summary_get_high_score_count(summary) == count / 2,
            "the summary is wrong");
    cg_summary_free(summary);
}

static double time_asking(void (*ask)(cg_scores *, uint64_t), cg_scores *scores, uint64_t count,
                          size_t times)
{
    double seconds[ASKINGS];
    for (size_t i = 0; i < times; i++) {
        double start = now();
        ask(scores, count);
        seconds[i] = now() - start;
    }
    return median(seconds, times);
}

/* The top ten cost one search for each player, so both databases have the same players. */
static void measure_growth(void)
{
    enum { FEW = 1000, MANY = 1000000, SLOW_ASKINGS = 5 };
    cg_scores *few = fill("few.sqlite", FEW);
    cg_scores *many = fill("many.sqlite", MANY);
    double wins = time_asking(ask_for_wins, many, MANY, SLOW_ASKINGS);
    double summary = time_asking(ask_for_summary, many, MANY, SLOW_ASKINGS);
    double top[] = {time_asking(ask_for_top_ten, few, FEW, ASKINGS),
                    time_asking(ask_for_top_ten, many, MANY, ASKINGS)};
    printf("SQLite, on a thousand records and on a million, by %d players (medians)\n", PLAYERS);
    printf(
        "  top ten %.0f us and %.0f us; on the million, Scores command %.0f ms, summary %.0f ms\n",
        top[0] * 1e6, top[1] * 1e6, wins * 1e3, summary * 1e3);
    judge("Scores command: share of a summary's time", wins / summary, "0.25 or less",
          wins <= summary / 4);
    judge("top ten: growth", top[1] / top[0], "3 or less", top[1] <= 3 * top[0]);
    cg_scores_free(few);
    cg_scores_free(many);
}

static pid_t start_process(void)
{
    fflush(stdout);
    pid_t child = fork();
    require(child >= 0, "cannot start a process");
    return child;
}

static void measure_steady_writer(void)
{
    enum { RECORDS = 100000, TIMES = 21 };
    cg_scores *scores = fill("busy.sqlite", RECORDS);
    double alone = time_asking(ask_for_summary, scores, RECORDS, TIMES);
    pid_t parent = getpid();
    pid_t writer = start_process();
    while (writer == 0) {
        if (getppid() != parent || cg_scores_add_win(scores, CG_SIDE_PLAYER, NULL) != CG_OK)
            _exit(EXIT_FAILURE);
    }
    double beside = time_asking(ask_for_summary, scores, RECORDS, TIMES);
    require(waitpid(writer, NULL, WNOHANG) == 0, "the writer failed");
    kill(writer, SIGKILL);
    waitpid(writer, NULL, 0);
    printf("A summary of 100,000 records: %.0f ms alone, %.0f ms beside a steady writer\n",
           alone * 1e3, beside * 1e3);
    judge("summary: slowing by a writer", beside / alone, "2 or less", beside <= 2 * alone);
    cg_scores_free(scores);
}

static void finish_process(const char *complaint)
{
    int status;
    require(wait(&status) > 0 && status == 0, complaint);
}

static void add_share(const char *address, uint64_t first)
{
    cg_scores *scores = open_scores(address);
    for (uint64_t number = first; number < first + ADDS_EACH; number++) {
        cg_record *record = make_record(number);
        require(cg_scores_add(scores, record, NULL) == CG_OK, "cannot add");
        cg_record_free(record);
    }
    _exit(EXIT_SUCCESS);
}

/* Both rates are by the same clock, and include starting and connecting. */
static double our_rate(const char *address, uint64_t round)
{
    double start = now();
    for (uint64_t writer = 0; writer < WRITERS; writer++) {
        if (start_process() == 0)
            add_share(address, (round * WRITERS + writer) * ADDS_EACH);
    }
    for (int writer = 0; writer < WRITERS; writer++)
        finish_process("a writer failed");
    return WRITERS * ADDS_EACH / (now() - start);
}

static double pgbench_rate(const char *address)
{
    char clients[32];
    char transactions[32];
    snprintf(clients, sizeof clients, "--client=%d", WRITERS);
    snprintf(transactions, sizeof transactions, "--transactions=%d", ADDS_EACH);
    double start = now();
    if (start_process() == 0) {
        require(freopen("/dev/null", "w", stdout) != NULL, "cannot silence pgbench");
        execlp("pgbench", "pgbench", "--no-vacuum", "--file=insert.sql", "--jobs=2", clients,
               transactions, address, (char *)NULL);
        require(false, "pgbench is not installed");
    }
    finish_process("pgbench failed");
    return WRITERS * ADDS_EACH / (now() - start);
}

static void make_plain_table(const char *address)
{
    FILE *script = fopen("insert.sql", "w");
    require(script && fputs("INSERT INTO plain (score) VALUES (500);\n", script) >= 0 &&
                fclose(script) == 0,
            "cannot write pgbench's script");
    if (start_process() == 0) {
        execlp("psql", "psql", "-Xqc",
               "CREATE TABLE plain (id bigserial PRIMARY KEY, score bigint)", address,
               (char *)NULL);
        require(false, "psql is not installed");
    }
    finish_process("psql failed");
}

static void measure_server(void)
{
    const char *password = getenv("TEST_SERVER_PASSWORD");
    const char *port = getenv("TEST_SERVER_PORT");
    require(password && port, "run this with tests/postgresql/server.sh run");
    char address[200];
    snprintf(address, sizeof address, "postgresql://admin:%s@127.0.0.1:%s/postgres", password,
             port);
    make_plain_table(address);
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (uint64_t round = 0; round < ROUNDS; round++) {
        ours[round] = our_rate(address, round);
        theirs[round] = pgbench_rate(address);
    }
    cg_scores *scores = open_scores(address);
    ask_for_summary(scores, (uint64_t)ROUNDS * WRITERS * ADDS_EACH);
    cg_scores_free(scores);
    double share = median(ours, ROUNDS) / median(theirs, ROUNDS);
    printf("PostgreSQL, %d writers (medians): %.0f records a second; pgbench %.0f plain inserts\n",
           WRITERS, median(ours, ROUNDS), median(theirs, ROUNDS));
    judge("adding: share of pgbench's rate", share, "0.5 or more", share >= 0.5);
}

int main(int argc, char **argv)
{
    require(argc == 2 && chdir(argv[1]) == 0, "give a scratch folder as the only argument");
    measure_growth();
    measure_steady_writer();
    measure_server();
    return EXIT_SUCCESS;
}
