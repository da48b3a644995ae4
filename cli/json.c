#include "json.h"

#include <stdio.h>

void json_print_members(json_t *object)
{
    json_dumpf(object, stdout, JSON_COMPACT | JSON_EMBED);
    json_decref(object);
}

void json_print(json_t *object)
{
    putchar('{');
    json_print_members(object);
    puts("}");
}
