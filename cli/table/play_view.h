/* The play screen's picture. */
#ifndef CLI_TABLE_PLAY_VIEW_H
#define CLI_TABLE_PLAY_VIEW_H

#include "table/scene.h"

typedef struct {
    const char *words;
    button answers[3]; /* the last is all zeros */
    int safe_key;      /* the answer that Enter and Escape give */
    bool offers_quit;
} question;

typedef struct {
    table_scene scene;
    bool recorded;
    bool offers_hints;
    bool hints;
    int ticker_steps;
    paragraph note; /* why the last command was not available */
} play_view;

/* `asked`, which may be NULL, takes the place of the prompt. */
void draw_play_view(const play_view *view, const question *asked);

#endif
