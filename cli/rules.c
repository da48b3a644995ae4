#include "rules.h"

cg_status rules_apply(cg_game *game, const arguments *given, cg_error **error)
{
    cg_status status = CG_OK;
    const cg_option *option;
    for (size_t i = 0; status == CG_OK && (option = cg_game_option_at(game, i)) != NULL; i++) {
        const char *name = cg_option_get_name(option);
        const char *replaced = cg_option_get_replaces(option);
        const char *value = flag_value(given, name);
        if (value && cg_game_set_option(game, name, value, NULL) != CG_OK)
            status = refuse_flag(given, name, error);
        else if (!value && !(replaced[0] && flag_value(given, replaced)))
            status = settings_set_option(&given->house, game, name, error);
    }
    if (status != CG_BAD_FORMAT)
        return status;
    /* The file was sound by itself. */
    cg_error *clash = *error;
    status = set_error(error, CG_INVALID_ARGUMENT, "a flag does not fit the setting at %s",
                       cg_error_get_message(clash));
    cg_error_free(clash);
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

bool rules_are_usual(const cg_game *game, const house_settings *house)
{
    cg_game *usual;
    bool equal = cg_game_new(&usual, cg_game_get_name(game)) == CG_OK &&
                 settings_set_options(house, usual, NULL) == CG_OK &&
                 same(rules_of(game).text, rules_of(usual).text);
    cg_game_free(usual);
    return equal;
}

void rules_catch_up(cg_game *game, const house_settings *house)
{
    if (cg_game_is_running(game) || cg_game_is_practice(game) || rules_are_usual(game, house))
        return;
    size_t count = 0;
    while (cg_game_option_at(game, count))
        count++;
    while (count-- > 0) { /* backwards, so that no option stands in another's way */
        const cg_option *option = cg_game_option_at(game, count);
        cg_game_set_option(game, cg_option_get_name(option), cg_option_get_default(option), NULL);
    }
    settings_set_options(house, game, NULL);
}

paragraph rules_of(const cg_game *game)
{
    paragraph rules;
    cg_game_get_rules(game, rules.text, sizeof rules.text, NULL);
    return rules.text[0] ? rules : (paragraph){"the default rules"};
}
