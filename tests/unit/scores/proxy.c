#include "proxy.h"

#include "children.h"
#include "server.h"

#include <netinet/in.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static int bind_free_port(int *port)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int bound = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    require(bound >= 0 && bind(bound, (struct sockaddr *)&address, size) == 0);
    require(getsockname(bound, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return bound;
}

int closed_port(void)
{
    int port;
    bind_free_port(&port);
    return port;
}

/* The server's message that it is ready, with no transaction open. */
static bool ends_a_transaction(const char *bytes, size_t size)
{
    return size >= 6 && memcmp(bytes + size - 6, "Z\0\0\0\5I", 6) == 0;
}

static void relay(int client)
{
    proxy *state = memory_shared_with_children();
    struct sockaddr_in address = loopback(server_port());
    int server = socket(AF_INET, SOCK_STREAM, 0);
    if (server < 0 || connect(server, (struct sockaddr *)&address, sizeof address) != 0)
        return;
    bool inserting = false;
    struct pollfd ends[] = {{client, POLLIN, 0}, {server, POLLIN, 0}};
    while (poll(ends, 2, -1) > 0) {
        static char bytes[65536];
        bool from_server = ends[0].revents == 0;
        ssize_t got = read(from_server ? server : client, bytes, sizeof bytes);
        if (got <= 0)
            return;
        size_t size = (size_t)got;
        inserting |= from_server && memmem(bytes, size, "INSERT 0 ", 9);
        if (from_server && inserting && ends_a_transaction(bytes, size)) {
            inserting = false;
            if (state->answers_to_lose > 0 && state->answers_to_lose-- > 0)
                return;
        }
        if (from_server && state->bytes_to_pass > 0 &&
            atomic_fetch_sub(&state->bytes_to_pass, (int)got) <= got)
            return;
        if (!state->silent && send(from_server ? client : server, bytes, size, MSG_NOSIGNAL) < 0)
            return;
    }
}

static int test_is_running[2]; /* a pipe that the test's end closes */

static void serve(int listener)
{
    proxy *state = memory_shared_with_children();
    close(test_is_running[1]);
    struct pollfd ends[] = {{listener, POLLIN, 0}, {test_is_running[0], POLLIN, 0}};
    while (poll(ends, 2, -1) > 0 && ends[1].revents == 0) {
        int client = accept(listener, NULL, NULL);
        state->connections++;
        start_child(relay, client);
        close(client);
    }
}

proxy *start_proxy(void)
{
    proxy *state = memory_shared_with_children();
    int listener = bind_free_port(&state->port);
    require(listen(listener, 64) == 0 && pipe(test_is_running) == 0);
    start_child(serve, listener);
    return state;
}
