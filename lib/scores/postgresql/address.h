#ifndef CGI_POSTGRESQL_ADDRESS_H
#define CGI_POSTGRESQL_ADDRESS_H

#include "core/address.h"

#include <string.h>

#define cgi_is_postgresql_address cg_is_address

static inline const char *cgi_postgresql_address_show(const char *address, char *shown)
{
    cg_status status = cg_address_without_password(address, shown, strlen(address) + 1, NULL, NULL);
    return status == CG_OK ? NULL : "it must start with postgresql://";
}

#endif
