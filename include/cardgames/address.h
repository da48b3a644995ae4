/** @file
 *  @brief Telling a server's address from a file's name. */
#ifndef CARDGAMES_ADDRESS_H
#define CARDGAMES_ADDRESS_H

#include <cardgames/status.h>

CG_BEGIN_DECLS

/** @defgroup address Addresses
 *  @brief An address may hold a password, so ask here before you print one or make it a path.
 *  @{ */

/** Whether `text` is meant for a server, valid or not, and so is never a file's name: it has `://`,
 *  `user:password@`, a PostgreSQL scheme such as `postgres:`, or a pair such as `host=`. A path
 *  that is absolute or starts with `./` is always a file's. False on NULL. */
CG_API bool cg_is_address(const char *text);

/** Writes a `postgresql://` address without its password. That is never longer than `address`. The
 *  buffer works as in cg_game_save().
 *  @return ::CG_INVALID_ARGUMENT if it is not such an address, or it is unclear which part is the
 *  password. The message then quotes none of it. */
CG_API cg_status cg_address_without_password(const char *address, char *buffer, size_t size,
                                             size_t *needed, cg_error **error);

/** @} */

CG_END_DECLS

#endif
