/* Every word that is particular to a compiler. */
#ifndef CGI_COMPILER_H
#define CGI_COMPILER_H

#include <stdint.h>

#define CGI_ALWAYS_INLINE __attribute__((always_inline)) static inline
#define CGI_NEVER_INLINE __attribute__((noinline)) static
#define CGI_UNLIKELY(condition) __builtin_expect(condition, 0)

#ifdef CGI_PLAY_ONLY /* the JavaScript package, where size matters more */
#define CGI_UNROLL
#else
#define CGI_UNROLL _Pragma("GCC unroll 8")
#endif

/* For MinGW's gcc, plain `printf` is Microsoft's old one, which has no %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define CGI_PRINTF(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define CGI_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#endif

#ifdef __SIZEOF_INT128__
#define CGI_HAS_UINT128
__extension__ typedef unsigned __int128 cgi_uint128;
#endif

/* `bits` is not 0. */
static inline int cgi_lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }

#endif
