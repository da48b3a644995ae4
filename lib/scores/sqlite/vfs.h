/* SQLite's way to the disk, with safer locks. Every connection of ours must open through it, and
 * must hold forks while it is inside SQLite. */
#ifndef CGI_SQLITE_VFS_H
#define CGI_SQLITE_VFS_H

#ifdef _WIN32
/* There a lock already belongs to its handle, and an open database cannot be renamed. */
#define cgi_sqlite_vfs() NULL
#else
/* The name to give sqlite3_open_v2(). */
const char *cgi_sqlite_vfs(void);
#endif

#endif
