#include "platform/socket.h"

#include <winsock2.h>

/* WSAPoll() can miss a connection that fails, which select() reports as an exception. */
bool cgi_socket_wait(int socket, int uses, int milliseconds)
{
    fd_set reading = {.fd_count = (uses & CGI_SOCKET_READ) != 0, .fd_array = {(SOCKET)socket}};
    fd_set writing = {.fd_count = (uses & CGI_SOCKET_WRITE) != 0, .fd_array = {(SOCKET)socket}};
    fd_set failing = {.fd_count = 1, .fd_array = {(SOCKET)socket}};
    struct timeval limit = {milliseconds / 1000, milliseconds % 1000 * 1000};
    return select(0, &reading, &writing, &failing, &limit) != 0;
}
