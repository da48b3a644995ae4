#include "platform/entropy.h"

#include "platform/posix/dialect.h"

/* Nothing is buffered: a buffer is state that fork would copy. */
bool cgi_entropy_fill(void *bytes, size_t size) { return getentropy(bytes, size) == 0; }
