/* Every word that is particular to a compiler. */
#ifndef CGI_COMPILER_H
#define CGI_COMPILER_H

#include <stdint.h>

#define CGI_ALWAYS_INLINE __attribute__((always_inline)) static inline
#define CGI_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#define CGI_UNLIKELY(condition) __builtin_expect(condition, 0)
#define CGI_UNROLL _Pragma("GCC unroll 8")

/* `bits` is not 0. */
static inline int cgi_lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }

#endif
