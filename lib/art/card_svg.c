/* Lays out a card. Every point is worked out here, so that a reader needs no transforms. */
#include "art/shapes.h"
#include "core/writer.h"

#include <cardgames/card_art.h>
#include <stdlib.h>

/* Where a shape goes: from the card's centre, and at what per cent of its size. */
typedef struct {
    int x, y, scale;
} spot;

static const spot whole_card = {0, 0, 100};

static spot upside_down(spot at) { return (spot){-at.x, -at.y, -at.scale}; }

/* The number is never negative. Printing it in parts keeps out the locale's decimal sign. */
static void write_hundredths(cgi_writer *svg, const char *before, long hundredths)
{
    long tenths = (hundredths + 5) / 10;
    cgi_write(svg, "%s%ld", before, tenths / 10);
    if (tenths % 10 != 0)
        cgi_write(svg, ".%ld", tenths % 10);
}

static void write_path(cgi_writer *svg, const char *path, spot at)
{
    while (*path) {
        if (*path == ' ' || *path >= 'A') {
            cgi_write(svg, "%c", *path++);
            continue;
        }
        char *end;
        write_hundredths(svg, "", 100L * (50 + at.x) + at.scale * strtol(path, &end, 10));
        write_hundredths(svg, " ", 100L * (70 + at.y) + at.scale * strtol(end, &end, 10));
        path = end;
    }
}

static void paint(cgi_writer *svg, cgi_layer layer, spot at)
{
    cgi_write(svg, "<path d=\"");
    write_path(svg, layer.path, at);
    if (layer.line == 0) {
        cgi_write(svg, "\" fill=\"%s", layer.colour);
    } else {
        cgi_write(svg, "\" fill=\"none\" stroke=\"%s", layer.colour);
        write_hundredths(svg, "\" stroke-width=\"", (long)layer.line * abs(at.scale));
    }
    cgi_write(svg, "\"/>");
}

static void paint_both_ends(cgi_writer *svg, cgi_layer layer, spot at)
{
    paint(svg, layer, at);
    paint(svg, layer, upside_down(at));
}

static void draw_paper(cgi_writer *svg)
{
    static const char edge[] = "M-83 -139 L83 -139 Q99 -139 99 -123 L99 123 Q99 139 83 139 "
                               "L-83 139 Q-99 139 -99 123 L-99 -123 Q-99 -139 -83 -139 Z";
    paint(svg, (cgi_layer){edge, CGI_PAPER, 0}, (spot){0, 0, 50});
    paint(svg, (cgi_layer){edge, "#8d919c", 2}, (spot){0, 0, 50});
}

static void draw_back(cgi_writer *svg)
{
    static const char panel[] = "M-40 -64 L40 -64 Q44 -64 44 -60 L44 60 Q44 64 40 64 L-40 64 "
                                "Q-44 64 -44 60 L-44 -60 Q-44 -64 -40 -64 Z";
    paint(svg, (cgi_layer){panel, CGI_BLUE, 0}, whole_card);
    paint(svg, (cgi_layer){"M-39 -59 L39 -59 L39 59 L-39 59 Z", CGI_GOLD, 1}, whole_card);
    for (int row = -4; row <= 4; row++) {
        for (int column = abs(row) % 2 - 2; column <= 2; column += 2) {
            bool is_middle = abs(row) + abs(column) <= 2;
            cgi_layer lozenge = {"M0 -10 L10 0 L0 10 L-10 0 Z", is_middle ? CGI_GOLD : "#5876b5",
                                 0};
            paint(svg, lozenge, (spot){12 * column, 11 * row, 90});
        }
    }
}

static void draw_pips(cgi_writer *svg, cgi_layer pip, int count)
{
    int size = count <= 3 ? 13 : count <= 6 ? 10 : count <= 8 ? 9 : 8;
    if (count % 2 == 1)
        paint(svg, pip, (spot){0, count == 7 ? -21 : 0, size});
    if (count <= 3 || count == 8 || count == 10)
        paint_both_ends(svg, pip, (spot){0, count <= 3 ? -38 : count == 8 ? -21 : -30, size});
    for (int x = -14; x <= 14 && count >= 4; x += 28) {
        paint_both_ends(svg, pip, (spot){x, count >= 9 ? -45 : -42, size});
        if (count >= 9)
            paint_both_ends(svg, pip, (spot){x, -15, size});
        else if (count >= 6)
            paint(svg, pip, (spot){x, 0, size});
    }
}

static void draw_court(cgi_writer *svg, cg_rank rank, const char *suit_shape, const char *robes)
{
    static const char frame[] = "M-24 -61 L24 -61 L24 61 L-24 61 Z";
    paint(svg, (cgi_layer){frame, "#fbf0d2", 0}, whole_card);
    for (const cgi_layer *part = cgi_portrait(rank); part->path; part++) {
        cgi_layer layer = {part->path, part->colour ? part->colour : robes, part->line};
        paint_both_ends(svg, layer, (spot){0, 0, 50});
    }
    paint(svg, (cgi_layer){"M-23 0 L23 0", robes, 2}, whole_card); /* hides the join */
    paint(svg, (cgi_layer){suit_shape, CGI_PAPER, 0}, (spot){0, 0, 9});
    paint(svg, (cgi_layer){frame, robes, 1}, whole_card);
}

static void draw_face(cgi_writer *svg, cg_rank rank, cg_suit suit)
{
    bool is_red = suit == CG_SUIT_DIAMONDS || suit == CG_SUIT_HEARTS;
    cgi_layer pip = {cgi_suit_shape(suit), is_red ? CGI_RED : CGI_BLACK, 0};
    /* The corners are narrow, so that they show when the next card covers the rest. */
    paint_both_ends(svg, (cgi_layer){cgi_rank_shape(rank), pip.colour, 17}, (spot){-37, -51, 20});
    paint_both_ends(svg, pip, (spot){-37, -28, 8});
    if (rank == CG_RANK_ACE)
        paint(svg, pip, (spot){0, 0, 26});
    else if (rank >= CG_RANK_JACK)
        draw_court(svg, rank, pip.path, is_red ? CGI_RED : CGI_BLUE);
    else
        draw_pips(svg, pip, (int)rank);
}

cg_status cg_card_svg(cg_card card, char *buffer, size_t size, size_t *needed)
{
    cgi_writer svg;
    if (!cgi_writer_open(&svg, &card, buffer, size, needed) || card < CG_CARD_NONE ||
        card >= CG_CARD_COUNT)
        return CG_INVALID_ARGUMENT;
    cgi_write(&svg,
              "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"100\" height=\"140\" "
              "viewBox=\"0 0 100 140\" role=\"img\" aria-label=\"%s\" "
              "stroke-linecap=\"round\" stroke-linejoin=\"round\">",
              card == CG_CARD_NONE ? "face-down card" : cg_card_label(card));
    draw_paper(&svg);
    if (card == CG_CARD_NONE)
        draw_back(&svg);
    else
        draw_face(&svg, cg_card_rank(card), cg_card_suit(card));
    cgi_write(&svg, "</svg>");
    return cgi_writer_close(&svg, needed);
}
