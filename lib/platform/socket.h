/* Waiting on a socket that another library owns. */
#ifndef CGI_SOCKET_H
#define CGI_SOCKET_H

#include <stdbool.h>

enum { CGI_SOCKET_READ = 1, CGI_SOCKET_WRITE = 2 };

/* True once the socket is ready for one of the `uses`, or has failed. It may give up early. */
bool cgi_socket_wait(int socket, int uses, int milliseconds);

#endif
