/** @file
 *  @brief The version, and the macros that every other header uses. */
#ifndef CARDGAMES_BASE_H
#define CARDGAMES_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** @cond */
/* On Windows, a program that links the static library defines CG_STATIC. */
#if defined(_WIN32) && !defined(CG_STATIC)
#define CG_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CG_API __attribute__((visibility("default")))
#else
#define CG_API
#endif

/* In C++ an enum needs a fixed type to hold the values that later releases add. */
#ifdef __cplusplus
#define CG_OPEN_ENUM : int
#define CG_BEGIN_DECLS extern "C" {
#define CG_END_DECLS }
#else
#define CG_OPEN_ENUM
#define CG_BEGIN_DECLS
#define CG_END_DECLS
#endif
/** @endcond */

CG_BEGIN_DECLS

/** @defgroup version Version
 *  @brief Which release a program was compiled against, and which it runs with.
 *  @{ */

#define CG_VERSION_MAJOR 2 /**< Grows when a program may need a change. The ABI only grows. */
#define CG_VERSION_MINOR 0 /**< Grows when the API does. */
#define CG_VERSION_PATCH 0 /**< Grows with each fix. */

/** The version of the library in use, such as "2.0.0". */
CG_API const char *cg_version(void);

/** @} */

CG_END_DECLS

#endif
