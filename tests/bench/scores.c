/* Text score files: summarising against mawk and release 1.0.0, importing, memory, growth with
 * size, and the cost of adding. It fails if the figures disagree, but not on a missed target.
 * Usage: bench_scores SCRATCH_FOLDER RELEASED_LIBRARY, where the last is an absolute path. */
#include <cardgames/cardgames.h>
#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LINES = 10000000, ROUNDS = 5, ADDS = 500, FIGURES_SIZE = 96 };

static const char large_file[] = "bench-large.txt";
static const char small_file[] = "bench-small.txt";
static const char empty_file[] = "bench-empty.txt";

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

/* Scores of three to seven digits in no order, so that line lengths cannot be predicted. */
static void write_scores(const char *path, int lines)
{
    static const uint64_t spreads[] = {50, 500, 5000, 50000, 500000};
    FILE *file = fopen(path, "w");
    require(file != NULL, "cannot create a file in the scratch folder");
    uint64_t random = 1;
    for (int i = 0; i < lines; i++) {
        random = random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        fprintf(file, "%" PRIu64 "\n", 500 + 10 * ((random >> 20) % spreads[(random >> 50) % 5]));
    }
    require(fflush(file) == 0 && fsync(fileno(file)) == 0 && fclose(file) == 0,
            "cannot write the scores");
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

static const char *released_library;

static void find_released(void *library, const char *name, void *function)
{
    void *found = library ? dlsym(library, name) : NULL;
    require(found != NULL, "cannot load release 1.0.0");
    memcpy(function, (const void *)&found, sizeof found);
}

/* That library binds its own calls to itself, so the two do not mix. */
static void summarize_with_release(const char *path)
{
    __typeof__(cg_scores_open_text) *open_text;
    __typeof__(cg_scores_summarize) *summarize;
    __typeof__(cg_summary_get_high_scores) *get_high_scores;
    void *library = dlopen(released_library, RTLD_NOW | RTLD_LOCAL);
    find_released(library, "cg_scores_open_text", (void *)&open_text);
    find_released(library, "cg_scores_summarize", (void *)&summarize);
    find_released(library, "cg_summary_get_high_scores", (void *)&get_high_scores);
    require(summarize != cg_scores_summarize, "the released library is the one under test");
    cg_scores *scores;
    cg_summary *summary;
    int64_t highest = 0;
    int64_t lowest = 0;
    double average = 0;
    require(open_text(&scores, path, NULL) == CG_OK && summarize(scores, &summary, NULL) == CG_OK &&
                get_high_scores(summary, &highest, &average, &lowest) == CG_OK,
            "release 1.0.0 cannot summarise the scores");
    printf("%" PRId64 " %.4f %" PRId64, highest, average, lowest);
}

static void import_to_database(const char *path)
{
    static const char database[] = "bench-import.sqlite";
    cg_scores *source;
    cg_scores *scores;
    cg_query *query;
    cg_import *report;
    uint64_t added = 0;
    require(cg_scores_open_for_import(&source, path, CG_DATE_ORDER_NONE, NULL) == CG_OK &&
                cg_query_new(&query, source) == CG_OK &&
                cg_scores_open(&scores, database, NULL) == CG_OK &&
                cg_scores_import(scores, query, &report, NULL) == CG_OK &&
                cg_import_get_counts(report, &added, NULL, NULL) == CG_OK,
            "cannot import the scores");
    remove(database);
    printf("%" PRIu64, added);
}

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
    cg_scores *scores[] = {open_scores(large_file), open_scores(empty_file)};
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
    printf("  %-44s %6.2f  target %-12s %s\n", what, figure, target, met ? "met" : "missed");
}

int main(int argc, char **argv)
{
    require(argc == 3 && chdir(argv[1]) == 0, "give a scratch folder and the released library");
    released_library = argv[2];
    write_scores(large_file, LINES);
    write_scores(small_file, LINES / 10);
    write_scores(empty_file, 0);

    measure large = {0};
    measure small = {0};
    measure mawk = {0};
    measure released = {0};
    for (int round = 0; round < ROUNDS; round++) {
        run(summarize_with_library, large_file, &large);
        run(summarize_with_library, small_file, &small);
        run(summarize_with_mawk, large_file, &mawk);
        run(summarize_with_release, large_file, &released);
    }
    measure large_import = {0};
    measure small_import = {0};
    run(import_to_database, large_file, &large_import);
    run(import_to_database, small_file, &small_import);
    require(strtol(large_import.figures, NULL, 10) == LINES, "the import lost scores");
    double adding[2];
    time_adding(adding);
    remove(large_file);
    remove(small_file);
    remove(empty_file);

    printf("Highest, average and lowest of 10 million text scores (processor time, best of %d)\n",
           ROUNDS);
    printf("  libcardgames %7.3f s  %s\n", large.seconds, large.figures);
    printf("  mawk         %7.3f s  %s\n", mawk.seconds, mawk.figures);
    printf("  1.0.0        %7.3f s  %s\n", released.seconds, released.figures);
    require(strcmp(large.figures, mawk.figures) == 0 &&
                strcmp(large.figures, released.figures) == 0,
            "the figures disagree");
    printf(
        "Importing them into SQLite (processor time, one run): %.2f s; a tenth of them: %.2f s\n",
        large_import.seconds, small_import.seconds);
    printf("Adding a record (median): %.0f us to that file, %.0f us to one that began empty\n",
           adding[0] * 1e6, adding[1] * 1e6);

    double speed = mawk.seconds / large.seconds;
    double growth = large.seconds / small.seconds;
    double add_cost = adding[0] / adding[1];
    judge("summary: times as fast as mawk", speed, "2 or more", speed >= 2);
    double kept = released.seconds / large.seconds;
    judge("summary: speed against 1.0.0", kept, "0.8 or more", kept >= 0.8);
    judge("summary: peak memory in MiB", large.mebibytes, "under 16", large.mebibytes < 16);
    judge("summary: time for ten times the lines", growth, "8 to 12", growth >= 8 && growth <= 12);
    judge("adding: cost against an empty file", add_cost, "1.2 or less", add_cost <= 1.2);
    growth = large_import.seconds / small_import.seconds;
    judge("import: time for ten times the lines", growth, "8 to 12", growth >= 8 && growth <= 12);
    judge("import: peak memory in MiB", large_import.mebibytes, "under 32",
          large_import.mebibytes < 32);
    return EXIT_SUCCESS;
}
