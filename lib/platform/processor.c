#include "platform/processor.h"

bool cgi_has_avx2(void)
{
#if CGI_BUILDS_AVX2
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}
