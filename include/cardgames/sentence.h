/** @file
 *  @brief What a game says to its player, in English and as keys. */
#ifndef CARDGAMES_SENTENCE_H
#define CARDGAMES_SENTENCE_H

#include <cardgames/any_game.h>

CG_BEGIN_DECLS

/** @defgroup sentence Sentences
 *  @brief Show the library's English, or translate it by key.
 *
 *  The library chooses the sentences. Each has a stable key and up to two numbers; the manual's
 *  page on translating lists them. For a key that you don't know, show the English.
 *  @{ */

/** What to talk about. A topic can have no sentences. */
typedef enum cg_topic CG_OPEN_ENUM {
    CG_TOPIC_NONE = 0,    /**< Nothing. */
    CG_TOPIC_PROMPT = 1,  /**< What to do now, or how the game ended. */
    CG_TOPIC_RESULT = 2,  /**< How the round or hand on the table turned out: "You win $200." */
    CG_TOPIC_PAYS = 3,    /**< What each guess would win, while one is due. */
    CG_TOPIC_VERDICT = 4, /**< What to type in place of the last bet that was refused. */
    CG_TOPIC_RULES = 5,   /**< The rules, under the game's options. */
    CG_TOPIC_SCORES = 6   /**< What the Scores command last reported. */
} cg_topic;

/** Writes a topic's sentences as one paragraph of English. The buffer works as in cg_game_save();
 *  the rules take under 1,024 bytes, and the rest under 128. */
CG_API cg_status cg_game_say(const cg_game *game, cg_topic topic, char *buffer, size_t size,
                             size_t *needed);

/** Lists a topic's sentences. `first` and `second`, which may be NULL, get its numbers, or 0.
 *  @return The static key, such as "you_win"; NULL past the last. */
CG_API const char *cg_game_sentence_at(const cg_game *game, cg_topic topic, size_t index,
                                       int64_t *first, int64_t *second);

/** The English for ::CG_TOPIC_PROMPT, valid until the game next changes; "" on NULL. */
CG_API const char *cg_game_get_prompt(const cg_game *game);

/** Writes an amount as the sentences do: "$1,500" or "-$20", in at most 32 bytes. The buffer works
 *  as in cg_game_save(). */
CG_API cg_status cg_format_dollars(int64_t dollars, char *buffer, size_t size, size_t *needed);

/** @} */

CG_END_DECLS

#endif
