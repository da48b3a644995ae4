#include "views/views.h"

#include "format.h"

#define VIEW(name) extern const game_view name;
#include "views/list.h"
#undef VIEW

const game_view *const views[] = {
#define VIEW(name) &(name),
#include "views/list.h"
    NULL};

const game_view *view_named(const char *name)
{
    const game_view *const *view = views;
    while (*view && !same((*view)->name, name))
        view++;
    return *view;
}
