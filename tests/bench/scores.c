/* Text score files: summarising against mawk, importing, memory, growth with size, and the cost of
 * adding. It fails if the figures disagree, but not on a missed target.
 * Usage: bench_scores SCRATCH_FOLDER */
#include <cardgames/cardgames.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifndef LINES
#define LINES 10000000 /* of plain scores; there are a fifth as many whole records */
#endif

enum { ROUNDS = 5, ADDS = 500, FIGURES_SIZE = 96 };

static const char large_file[] = "bench-large.txt";
static const char small_file[] = "bench-small.txt";
static const char empty_file[] = "bench-empty.txt";
static const char whole_file[] = "bench-whole.txt";
static const char tenth_file[] = "bench-tenth.txt";
static const char blank_file[] = "bench-blank.txt";

static void require(bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "bench_scores: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static cg_scores *open_scores(const char *path)
{
    cg_scores *scores;
    require(cg_scores_open_text(&scores, path, NULL) == CG_OK, "cannot open the scores");
    return scores;
}

static uint64_t next_random(uint64_t *random)
{
    return *random = *random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
}

/* Three to seven digits in no order, so that line lengths cannot be predicted. */
static int64_t next_score(uint64_t *random)
{
    static const uint64_t spreads[] = {50, 500, 5000, 50000, 500000};
    uint64_t bits = next_random(random);
    return (int64_t)(500 + 10 * ((bits >> 20) % spreads[(bits >> 50) % 5]));
}

static void write_lines(const char *path, int64_t lines, bool blank)
{
    FILE *file = fopen(path, "w");
    require(file != NULL, "cannot create a file in the scratch folder");
    uint64_t random = 1;
    for (int64_t i = 0; i < lines; i++) {
        if (!blank)
            fprintf(file, "%" PRId64, next_score(&random));
        fputc('\n', file);
    }
    require(fflush(file) == 0 && fsync(fileno(file)) == 0 && fclose(file) == 0,
            "cannot write the scores");
}

/* As named players' games leave them, each with an id, a time, balances and the sum wagered. */
static void write_records(const char *path, int count)
{
    static const char *const names[] = {"Ada", "Grace", "Dark Blue", "Bo", "Katherine"};
    remove(path);
    cg_scores *scores = open_scores(path);
    cg_records *batch;
    require(cg_records_new(&batch) == CG_OK, "out of memory");
    uint64_t random = 1;
    for (int i = 1; i <= count; i++) {
        cg_record *record;
        int64_t score = next_score(&random);
        const char *name = names[(next_random(&random) >> 40) % 5];
        require(cg_record_new(&record, CG_RECORD_HIGH_SCORE, score, NULL) == CG_OK &&
                    cg_record_set_text(record, CG_FIELD_PLAYER, name, NULL) == CG_OK &&
                    cg_record_set_number(record, CG_FIELD_STARTING_BALANCE, 500, NULL) == CG_OK &&
                    cg_record_set_number(record, CG_FIELD_FINAL_BALANCE, score / 2, NULL) ==
                        CG_OK &&
                    cg_record_set_number(record, CG_FIELD_WAGERED, score * 3, NULL) == CG_OK &&
                    cg_records_add(batch, record) == CG_OK,
                "cannot make a record");
        cg_record_free(record);
        if (i % 5000 == 0 || i == count)
            require(cg_scores_add_all(scores, batch, NULL) == CG_OK, "cannot write the records");
    }
    cg_records_free(batch);
    cg_scores_free(scores);
}

static void summarize_with_library(const char *path)
{
    cg_summary *summary;
    int64_t highest = 0;
    int64_t lowest = 0;
    double average = 0;
    require(cg_scores_summarize(open_scores(path), &summary, NULL) == CG_OK &&
                cg_summary_get_high_scores(summary, &highest, &average, &lowest) == CG_OK,
            "cannot summarise the scores");
    printf("%" PRId64 " %.4f %" PRId64, highest, average, lowest);
}

static void import(const char *path, const char *destination)
{
    cg_scores *source;
    cg_scores *scores;
    cg_query *query;
    cg_import *report;
    uint64_t added = 0;
    require(cg_scores_open_for_import(&source, path, CG_DATE_ORDER_NONE, NULL) == CG_OK &&
                cg_query_new(&query, source) == CG_OK &&
                cg_scores_open(&scores, destination, NULL) == CG_OK &&
                cg_scores_import(scores, query, &report, NULL) == CG_OK &&
                cg_import_get_counts(report, &added, NULL, NULL) == CG_OK,
            "cannot import the scores");
    remove(destination);
    printf("%" PRIu64, added);
}

static void import_to_database(const char *path) { import(path, "bench-import.sqlite"); }

static void import_to_text(const char *path) { import(path, "bench-import.txt"); }

static void read_as_list(const char *path)
{
    cg_scores *list;
    cg_summary *summary;
    require(cg_scores_open_for_import(&list, path, CG_DATE_ORDER_NONE, NULL) == CG_OK &&
                cg_scores_summarize(list, &summary, NULL) == CG_OK,
            "cannot read the list");
    printf("%" PRIu64, cg_summary_get_high_score_count(summary));
}

/* Adding 0 takes the number at the start of the line, so mawk need not even split it. */
static void summarize_with_mawk(const char *path)
{
    execlp("mawk", "mawk",
           "BEGIN { low = 1e18 }"
           "{ n = $0 + 0; sum += n; if (n > high) high = n; if (n < low) low = n }"
           "END { printf \"%d %.4f %d\", high, sum / NR, low }",
           path, (char *)NULL);
    require(false, "mawk is not installed");
}

typedef struct {
    double seconds; /* of processor time: the least of any run */
    double mebibytes;
    char figures[FIGURES_SIZE];
} measure;

static double lesser(double best, double latest)
{
    return best > 0 && best < latest ? best : latest;
}

/* Each run is a process of its own, so that its time and peak memory are its alone. */
static void run(void (*summarize)(const char *), const char *path, measure *best)
{
    int output[2];
    require(pipe(output) == 0, "cannot make a pipe");
    fflush(stdout);
    pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (child == 0) {
        dup2(output[1], STDOUT_FILENO);
        summarize(path);
        fflush(stdout);
        _exit(EXIT_SUCCESS);
    }
    close(output[1]);
    int status;
    struct rusage usage;
    require(wait4(child, &status, 0, &usage) == child && status == 0, "a summary failed");
    memset(best->figures, 0, FIGURES_SIZE);
    require(read(output[0], best->figures, FIGURES_SIZE - 1) > 0, "a summary printed nothing");
    close(output[0]);

    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    double mebibytes = (double)usage.ru_maxrss / 1024;
    best->seconds = lesser(best->seconds, seconds);
    best->mebibytes = mebibytes > best->mebibytes ? mebibytes : best->mebibytes;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Adding mostly waits for the disk, so this is elapsed time: medians, with the two taking turns. */
static void time_adding(double medians[2])
{
    double seconds[2][ADDS];
    cg_scores *scores[] = {open_scores(whole_file), open_scores(empty_file)};
    for (int add = 0; add < ADDS; add++) {
        for (int which = 0; which < 2; which++) {
            double start = now();
            require(cg_scores_add_high_score(scores[which], 500, NULL) == CG_OK, "cannot add");
            seconds[which][add] = now() - start;
        }
    }
    for (int which = 0; which < 2; which++) {
        qsort(seconds[which], ADDS, sizeof(double), compare_doubles);
        medians[which] = seconds[which][ADDS / 2];
        cg_scores_free(scores[which]);
    }
}

static void judge(const char *what, double figure, const char *target, bool met)
{
    printf("  %-52s %6.2f  target %-12s %s\n", what, figure, target, met ? "met" : "missed");
}

static void judge_growth(const char *what, measure large, measure small)
{
    double growth = large.seconds / small.seconds;
    judge(what, growth, "8 to 12", growth >= 8 && growth <= 12);
}

static void bench_summary(const char *title, int lines, const char *path, const char *tenth)
{
    measure large = {0};
    measure small = {0};
    measure mawk = {0};
    for (int round = 0; round < ROUNDS; round++) {
        run(summarize_with_library, path, &large);
        run(summarize_with_library, tenth, &small);
        run(summarize_with_mawk, path, &mawk);
    }
    printf("Highest, average and lowest of %d %s (processor time, best of %d)\n", lines, title,
           ROUNDS);
    printf("  libcardgames %7.3f s  %s\n", large.seconds, large.figures);
    printf("  mawk         %7.3f s  %s\n", mawk.seconds, mawk.figures);
    require(strcmp(large.figures, mawk.figures) == 0, "the figures disagree");
    double speed = mawk.seconds / large.seconds;
    judge("summary: times as fast as mawk", speed, "2 or more", speed >= 2);
    judge("summary: peak memory in MiB", large.mebibytes, "under 16", large.mebibytes < 16);
    judge_growth("summary: time for ten times the lines", large, small);
}

static void bench_import(const char *title, void (*import_file)(const char *), bool keeps_ids)
{
    measure large = {0};
    measure small = {0};
    run(import_file, whole_file, &large);
    run(import_file, tenth_file, &small);
    require(strtol(large.figures, NULL, 10) == LINES / 5, "the import lost scores");
    printf("Importing those records into %s (processor time, one run): %.2f s; a tenth: %.2f s\n",
           title, large.seconds, small.seconds);
    judge_growth("import: time for ten times the records", large, small);
    if (!keeps_ids)
        judge("import: peak memory in MiB", large.mebibytes, "under 32", large.mebibytes < 32);
}

static void bench_blank_lines(void)
{
    struct stat scores_file;
    require(stat(large_file, &scores_file) == 0, "cannot measure the scores");
    write_lines(blank_file, scores_file.st_size, true);
    measure scores = {0};
    measure blanks = {0};
    for (int round = 0; round < ROUNDS; round++) {
        run(read_as_list, large_file, &scores);
        run(read_as_list, blank_file, &blanks);
    }
    require(strcmp(blanks.figures, "0") == 0, "blank lines held scores");
    printf("Reading for import: %.3f s for the plain scores, %.3f s for as many bytes of blanks\n",
           scores.seconds, blanks.seconds);
    double cost = blanks.seconds / scores.seconds;
    judge("blank lines: cost against scores", cost, "1 or less", cost <= 1);
}

int main(int argc, char **argv)
{
    require(argc == 2 && chdir(argv[1]) == 0, "give a scratch folder");
    write_lines(large_file, LINES, false);
    write_lines(small_file, LINES / 10, false);
    write_lines(empty_file, 0, false);
    write_records(whole_file, LINES / 5);
    write_records(tenth_file, LINES / 50);

    bench_summary("plain scores", LINES, large_file, small_file);
    bench_blank_lines();
    bench_summary("whole records", LINES / 5, whole_file, tenth_file);
    bench_import("SQLite", import_to_database, false);
    bench_import("text", import_to_text, true);
    double adding[2];
    time_adding(adding);
    printf("Adding a record (median): %.0f us to that file, %.0f us to one that began empty\n",
           adding[0] * 1e6, adding[1] * 1e6);
    double cost = adding[0] / adding[1];
    judge("adding: cost against an empty file", cost, "1.2 or less", cost <= 1.2);

    const char *files[] = {large_file, small_file, empty_file, whole_file, tenth_file, blank_file};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        remove(files[i]);
    return EXIT_SUCCESS;
}
