/* Stands on loopback between the library and the test's server, and fails as a network does. */
#ifndef TESTS_PROXY_H
#define TESTS_PROXY_H

#include <stdatomic.h>

typedef struct {
    int port;
    atomic_int connections;     /* accepted so far */
    atomic_int answers_to_lose; /* it hangs up when the server answers that many more commits */
    atomic_int bytes_to_pass;   /* if positive, it hangs up after about that many from the server */
    atomic_bool silent;         /* it accepts, and passes nothing on */
} proxy;

/* It lasts until the test ends. */
proxy *start_proxy(void);

/* A port that is ours until the test ends, and refuses connections. */
int closed_port(void);

#endif
