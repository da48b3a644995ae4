/* Stands in for settings_file.c in a build without inih. To ignore a file would change the rules.
 */
#include "messages.h"
#include "settings.h"

cg_status settings_parse(cg_house *house, FILE *file, const char *path, cg_error **error)
{
    (void)house, (void)file;
    return set_error(error, CG_UNSUPPORTED,
                     "%s: this program was built without inih, so it cannot read settings; "
                     "remove the file, and give flags instead",
                     path);
}
