/* A server's address, which may hold a password. */
#ifndef CGI_ADDRESS_H
#define CGI_ADDRESS_H

#include <cardgames/address.h>

/* CG_INVALID_ARGUMENT if `path` is an address. Call it before any message can quote a path. */
cg_status cgi_refuse_address_as_path(const char *path, cg_error **error);

/* Says what is wrong with an address. `cause` must quote none of it. */
cg_status cgi_refuse_bad_address(const char *cause, size_t length, cg_error **error);

#endif
