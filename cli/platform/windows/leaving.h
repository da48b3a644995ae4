#ifndef CLI_WINDOWS_LEAVING_H
#define CLI_WINDOWS_LEAVING_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Set once signals_leaving() is true. */
HANDLE leaving_event(void);

#endif
