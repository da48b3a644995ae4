#include "rules.h"

cg_status rules_apply(cg_game *game, const arguments *given, cg_error **error)
{
    const cg_option *option;
    for (size_t i = 0; (option = cg_game_option_at(game, i)) != NULL; i++) {
        const char *name = cg_option_get_name(option);
        const char *value = flag_value(given, name);
        if (value && cg_game_set_option(game, name, value, NULL) != CG_OK)
            return refuse_flag(given, name, error);
    }
    return CG_OK;
}

paragraph rules_of(const cg_game *game)
{
    paragraph rules;
    cg_game_get_rules(game, rules.text, sizeof rules.text, NULL);
    return rules;
}
