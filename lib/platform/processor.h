/* Which vector instructions there are. One build runs on every processor of its kind. */
#ifndef CGI_PROCESSOR_H
#define CGI_PROCESSOR_H

#include <stdbool.h>

/* Not on Windows, where gcc misaligns the stack for AVX, nor with Apple's linkers. */
#if defined(__x86_64__) && defined(__ELF__)
#define CGI_BUILDS_AVX2 1
#define CGI_AVX2 __attribute__((target("avx2")))
#else
#define CGI_BUILDS_AVX2 0
#endif

/* Whether functions marked CGI_AVX2 were built, and can run here. */
bool cgi_has_avx2(void);

#endif
