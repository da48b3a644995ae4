#include "rules.h"

static cg_status copy_option(cg_game *game, const cg_game *usual, const char *name,
                             cg_error **error)
{
    figure value;
    cg_error *clash;
    cg_game_get_option(usual, name, value.text, sizeof value.text, NULL);
    cg_status status = cg_game_set_option(game, name, value.text, &clash);
    if (status != CG_OK)
        set_error(error, status, "a flag does not fit the settings, in which %s",
                  cg_error_get_message(clash));
    cg_error_free(clash);
    return status;
}

/* One option at a time, from the defaults, so that a refusal can name its flag. */
cg_status rules_apply(cg_game *game, const arguments *given, cg_error **error)
{
    cg_game *usual;
    cg_status status = cg_house_new_game(given->house, &usual, cg_game_get_name(game), error);
    cg_game_set_rules(game, "", NULL);
    const cg_option *option;
    for (size_t i = 0; status == CG_OK && (option = cg_game_option_at(game, i)) != NULL; i++) {
        const char *name = cg_option_get_name(option);
        const char *replaced = cg_option_get_replaces(option);
        const char *value = flag_value(given, name);
        if (value && cg_game_set_option(game, name, value, NULL) != CG_OK)
            status = refuse_flag(given, name, error);
        else if (!value && !(replaced[0] && flag_value(given, replaced)))
            status = copy_option(game, usual, name, error);
    }
    cg_game_free(usual);
    return status;
}

bool rules_are_flagged(const cg_game *game, const arguments *given)
{
    size_t i = 0;
    while (cg_game_option_at(game, i) &&
           !flag_value(given, cg_option_get_name(cg_game_option_at(game, i))))
        i++;
    return cg_game_option_at(game, i) != NULL;
}

paragraph rules_text(const cg_game *game)
{
    paragraph rules;
    cg_game_get_rules(game, rules.text, sizeof rules.text, NULL);
    return rules;
}

paragraph rules_of(const cg_game *game)
{
    paragraph rules = rules_text(game);
    return rules.text[0] ? rules : (paragraph){"the default rules"};
}
