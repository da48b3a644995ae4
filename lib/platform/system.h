/* The types that differ from system to system. The calls are in posix/ and windows/. */
#ifndef CGI_SYSTEM_H
#define CGI_SYSTEM_H

#ifdef _WIN32
#include "platform/windows/types.h"
#else
#include "platform/posix/types.h"
#endif

/* Emscripten's files are in memory and go with the page, so nothing may be called stored there. */
#ifdef __EMSCRIPTEN__
#define CGI_HAS_FILES 0
#else
#define CGI_HAS_FILES 1
#endif

#endif
