/* What each kind of repository provides to the handle. */
#ifndef CGI_STORE_H
#define CGI_STORE_H

#include "core/error.h"
#include "platform/path.h"
#include "scores/record/ids.h"
#include "scores/record/list.h"
#include "scores/scan.h"

#include <cardgames/scores.h>

enum { CGI_PAGE = 1000 };

/* One call into a store. Stores keep their own state safe from other threads. */
typedef struct {
    void *state;
    const cgi_timeout *timeout_ms; /* NULL while opening, which never waits */
    cg_error **error;              /* may be NULL; otherwise it holds NULL */
    const cgi_source_name *source; /* for cgi_origin_of(); NULL while opening */
} cgi_call;

/* The work of one write, which the library does through the store's insert(), find() and update().
 * It may read other repositories, and so run the caller's code: hold no forks around it. It may be
 * run again from the start. Its status is theirs, or its own with the call's error set. */
typedef struct cgi_change {
    cg_status (*run)(struct cgi_change *change, void *transaction);
    bool is_one_insert;  /* it calls insert() once and nothing else, as a game's add does */
    bool repeats_likely; /* an id may well come twice, as from several sources */
    size_t kept;         /* by a custom repository, whose insert() failed part of the way through */
} cgi_change;

/* Where a store's records are, however it was addressed; empty if it cannot say. */
typedef struct {
    char text[64];
} cgi_place;

/* A store keeps and fetches records. No rule about figures or corrections is its business. */
typedef struct {
    cg_scores_kind kind;
    bool drops_history;
    bool may_drop_ids;

    /* Offers the records that were there when it began, oldest first. */
    cg_status (*read)(cgi_call call, cgi_scan *scan);
    cg_status (*prepare)(cgi_call call);
    void (*destroy)(void *state);

    /* A store that can only be read has neither of these two, and its prepare() says so.
     * write() creates or migrates the store, begins a transaction, and runs the change. It makes
     * all of that durable if the change gives CG_OK, and otherwise undoes it and returns its
     * status. */
    cg_status (*write)(cgi_call call, cgi_change *change);
    /* Adds one or more valid records, in order, and sets `repeat` in each: one whose id is there
     * already is left out. They have ids, no two the same. CG_TIME_UNKNOWN is kept as such. */
    cg_status (*insert)(void *transaction, cg_record *records, size_t count);

    /* A store that can be corrected has these two. Each gets 1 to CGI_PAGE records, no id twice.
     * find() adds to `found`, in any order, the whole stored record for each id that it has. Nobody
     * else may change those before the transaction ends. */
    cg_status (*find)(void *transaction, const cg_record *wanted, size_t count, cg_records *found);
    /* Gives the stored records with these ids their player, void mark, two times of correction and
     * history. The other fields are as find() gave them. */
    cg_status (*update)(void *transaction, const cg_record *records, size_t count);

    /* Two optional short cuts. Each may just call read(), as for an old layout. The filter has no
     * condition on the time, the station or the id.
     *
     * count_wins() offers, through cgi_scan_offer_many(), one record for all the wins that have the
     * same winner, player, rules, practice mark and void mark. It needs no other field. */
    cg_status (*count_wins)(cgi_call call, cgi_scan *scan);
    /* read_best() offers high scores that are neither void nor practice, and none twice. The better
     * of two has the higher score, then the lower time, and then the lower row, which must be
     * offered first. Among those with the same rules it needs only the best for each exact name,
     * and the best `scan->best` that have no name. */
    cg_status (*read_best)(cgi_call call, cgi_scan *scan);

    /* Optional. It never waits or fails; zeros will always do. */
    cgi_bookmark (*bookmark)(cgi_call call);
    /* Optional, for a store whose path does not show where it is. */
    cg_status (*locate)(cgi_call call, cgi_place *place);
} cgi_store;

/* Makes the handle. On failure `state` is still the caller's. `path` must last as long as it. */
cg_status cgi_scores_new(cg_scores **scores, const cgi_store *store, void *state, const char *path);

void *cgi_scores_state(const cg_scores *scores);

#endif
