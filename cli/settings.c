#include "settings.h"

#include "messages.h"
#include "platform/system.h"

#include <errno.h>
#include <string.h>

static cg_status refuse_file(const char *path, cg_error **error)
{
    return set_error(error, CG_IO_ERROR, "%s: cannot read the settings: %s", path, strerror(errno));
}

cg_status settings_load(cg_house **house, const char *path, cg_error **error)
{
    char own[LONGEST_PATH];
    bool is_optional = !path;
    if (!path && cg_house_default_settings_path(own, sizeof own, NULL) == CG_OK)
        path = own;
    cg_status status = cg_house_new(house, path);
    if (status != CG_OK || !path)
        return status;
    FILE *file = system_open_to_read(path);
    if (!file)
        return is_optional && (errno == ENOENT || errno == ENOTDIR) ? CG_OK
                                                                    : refuse_file(path, error);
    status = settings_parse(*house, file, path, error);
    if (status == CG_OK)
        status = ferror(file) ? refuse_file(path, error) : cg_house_check(*house, error);
    fclose(file);
    return status;
}
