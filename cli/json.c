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

json_t *json_name(const char *name) { return name[0] ? json_string(name) : json_null(); }

json_t *json_card(cg_card card) { return json_name(cg_card_name(card)); }
