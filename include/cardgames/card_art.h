/** @file
 *  @brief A drawing of each card. */
#ifndef CARDGAMES_CARD_ART_H
#define CARDGAMES_CARD_ART_H

#include <cardgames/card.h>

CG_BEGIN_DECLS

/** @defgroup card_art Card art
 *  @brief The 52 cards and their back, as SVG.
 *  @{ */

#define CG_CARD_SVG_SIZE 8192 /**< Room for any drawing. */

/** Writes a card's drawing, or the back for ::CG_CARD_NONE, as one `svg` element. It is 100 by 140,
 *  and reads well from half that size up. It holds only paths, with no font, id or style, so any
 *  number can share a page, and SDL_image and librsvg draw it. The buffer works as in
 *  cg_game_save().
 *  @return ::CG_INVALID_ARGUMENT for any other number. */
CG_API cg_status cg_card_svg(cg_card card, char *buffer, size_t size, size_t *needed);

/** @} */

CG_END_DECLS

#endif
