#include "analysis/seeds.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* A chain of sorted lists, each more than twice as long as the one before it. */
struct cgi_seeds {
    atomic_size_t owners;
    cgi_seeds *longer;
    size_t length;
    uint64_t rising[];
};

static cgi_seeds *new_list(size_t length, cgi_seeds *longer)
{
    cgi_seeds *list = malloc(sizeof *list + length * sizeof *list->rising);
    if (list) {
        atomic_init(&list->owners, 1);
        list->longer = cgi_seeds_share(longer);
        list->length = length;
    }
    return list;
}

cgi_seeds *cgi_seeds_new(const uint64_t *rising, size_t count)
{
    cgi_seeds *seeds = new_list(count, NULL);
    if (seeds)
        memcpy(seeds->rising, rising, count * sizeof *rising);
    return seeds;
}

cgi_seeds *cgi_seeds_share(cgi_seeds *seeds)
{
    if (seeds)
        atomic_fetch_add(&seeds->owners, 1);
    return seeds;
}

void cgi_seeds_release(cgi_seeds *seeds)
{
    while (seeds && atomic_fetch_sub(&seeds->owners, 1) == 1) {
        cgi_seeds *longer = seeds->longer;
        free(seeds);
        seeds = longer;
    }
}

size_t cgi_seeds_count(const cgi_seeds *seeds)
{
    size_t count = 0;
    for (; seeds; seeds = seeds->longer)
        count += seeds->length;
    return count;
}

static size_t count_below(const cgi_seeds *seeds, uint64_t seed)
{
    size_t count = 0;
    for (; seeds; seeds = seeds->longer) {
        size_t below = 0;
        for (size_t end = seeds->length; below < end;) {
            size_t middle = below + (end - below) / 2;
            if (seeds->rising[middle] < seed)
                below = middle + 1;
            else
                end = middle;
        }
        count += below;
    }
    return count;
}

/* The seed is in one of the lists, where it is the one with `index` seeds of the set below it. */
uint64_t cgi_seeds_at(const cgi_seeds *seeds, size_t index)
{
    size_t count = cgi_seeds_count(seeds);
    for (const cgi_seeds *list = seeds; list; list = list->longer) {
        size_t others = count - list->length;
        size_t first = index > others ? index - others : 0;
        for (size_t end = index < list->length ? index + 1 : list->length; first < end;) {
            size_t middle = first + (end - first) / 2;
            size_t below = count_below(seeds, list->rising[middle]);
            if (below == index)
                return list->rising[middle];
            if (below < index)
                first = middle + 1;
            else
                end = middle;
        }
    }
    return 0;
}

static int compare(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static bool holds(const cgi_seeds *seeds, uint64_t seed)
{
    while (seeds && !bsearch(&seed, seeds->rising, seeds->length, sizeof seed, compare))
        seeds = seeds->longer;
    return seeds != NULL;
}

bool cgi_seeds_find_common(const cgi_seeds *a, const cgi_seeds *b, uint64_t *seed)
{
    const cgi_seeds *larger = cgi_seeds_count(a) < cgi_seeds_count(b) ? b : a;
    for (const cgi_seeds *list = larger == a ? b : a; list; list = list->longer) {
        for (size_t i = 0; i < list->length; i++) {
            *seed = list->rising[i];
            if (holds(larger, *seed))
                return true;
        }
    }
    return false;
}

static uint64_t *copy_lists(uint64_t *to, const cgi_seeds *list, const cgi_seeds *end)
{
    for (; list != end; list = list->longer) {
        memcpy(to, list->rising, list->length * sizeof *to);
        to += list->length;
    }
    return to;
}

/* The smaller set becomes one list, which takes in those of the larger that are not much longer. */
cgi_seeds *cgi_seeds_join(cgi_seeds *a, cgi_seeds *b)
{
    cgi_seeds *larger = cgi_seeds_count(a) < cgi_seeds_count(b) ? b : a;
    const cgi_seeds *smaller = larger == a ? b : a;
    size_t length = cgi_seeds_count(smaller);
    cgi_seeds *kept = larger;
    for (; kept && kept->length <= 2 * length; kept = kept->longer)
        length += kept->length;
    cgi_seeds *joined = new_list(length, kept);
    if (joined) {
        copy_lists(copy_lists(joined->rising, smaller, NULL), larger, kept);
        qsort(joined->rising, length, sizeof *joined->rising, compare);
    }
    return joined;
}
