#include "files.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct copy {
    struct copy *earlier;
    char content[];
} copy;

static copy *copies;

bytes text_bytes(const char *text) { return (bytes){text, strlen(text)}; }

#ifdef _WIN32
/* The runner starts each test in a folder of its own. */
static void enter_under(const char *parent) { (void)parent; }
#else
static char folder[64];

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void clean_up(void)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    while (copies) {
        copy *earlier = copies->earlier;
        free(copies);
        copies = earlier;
    }
}

static void enter_under(const char *parent)
{
    if (folder[0])
        return;
    snprintf(folder, sizeof folder, "%s/cardgames-test-XXXXXX", parent);
    umask(022);
    require(mkdtemp(folder) && chmod(folder, 0755) == 0 && chdir(folder) == 0);
    require(atexit(clean_up) == 0);
}
#endif

/* Not under TMPDIR, which a test that gives up root may be unable to reach. */
void enter_scratch_folder(void) { enter_under("/tmp"); }

void enter_scratch_folder_in_memory(void)
{
    enter_under(access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
}

static void put(const char *path, const char *mode, bytes content)
{
    enter_scratch_folder();
    FILE *file = fopen(path, mode);
    require(file);
    require(fwrite(content.at, 1, content.size, file) == content.size);
    require(fclose(file) == 0);
}

void write_file(const char *path, bytes content) { put(path, "wb", content); }

void append_to_file(const char *path, bytes content) { put(path, "ab", content); }

bytes read_file(const char *path)
{
    enter_scratch_folder();
    struct stat status;
    require(stat(path, &status) == 0);
    size_t size = (size_t)status.st_size;
    copy *made = calloc(1, sizeof *made + size + 1);
    FILE *file = fopen(path, "rb");
    require(made && file && fread(made->content, 1, size, file) == size);
    fclose(file);
    made->earlier = copies;
    copies = made;
    return (bytes){made->content, size};
}

bool file_holds(const char *path, bytes content)
{
    bytes found = read_file(path);
    return found.size == content.size && memcmp(found.at, content.at, found.size) == 0;
}

int count_files(void)
{
    enter_scratch_folder();
    DIR *listing = opendir(".");
    require(listing);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(listing);
    return count;
}
