#include "platform/socket.h"

#include <poll.h>

bool cgi_socket_wait(int socket, int uses, int milliseconds)
{
    struct pollfd watched = {.fd = socket};
    if (uses & CGI_SOCKET_READ)
        watched.events |= POLLIN;
    if (uses & CGI_SOCKET_WRITE)
        watched.events |= POLLOUT;
    return poll(&watched, 1, milliseconds) > 0;
}
