#include "platform/entropy.h"

#include "platform/windows/win32.h"

#include <bcrypt.h>

bool cgi_entropy_fill(void *bytes, size_t size)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
