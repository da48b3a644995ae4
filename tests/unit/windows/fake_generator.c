/* Hands Windows' generator to test_entropy.c. */
#include "runner.h"

int __wrap_getentropy(void *buffer, size_t size);
LONG WINAPI __wrap_BCryptGenRandom(void *algorithm, UCHAR *buffer, ULONG size, ULONG flags);

LONG WINAPI __wrap_BCryptGenRandom(void *algorithm, UCHAR *buffer, ULONG size, ULONG flags)
{
    (void)algorithm, (void)flags;
    return __wrap_getentropy(buffer, size);
}
