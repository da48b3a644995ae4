/* Has the compiler check the format that is a function's parameter number `at`. */
#ifndef CLI_FORMAT_CHECK_H
#define CLI_FORMAT_CHECK_H

/* For MinGW's gcc, plain `printf` is Microsoft's old one, which has no %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif

#define PRINTF_LIKE(at) __attribute__((format(PRINTF_STYLE, at, (at) + 1)))
#define VPRINTF_LIKE(at) __attribute__((format(PRINTF_STYLE, at, 0)))

#endif
