/* The program's reading of its settings file. */
#include "fuzz.h"
#include "settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cg_house *house;
    require(cg_house_new(&house, "s.ini") == CG_OK);
    char *text = as_string(data, size);
    FILE *file = fmemopen(text, size, "rb");
    require(file);
    cg_error *error = NULL;
    if (settings_parse(house, file, "s.ini", &error) == CG_OK &&
        cg_house_check(house, &error) == CG_OK) {
        require(!error);
        for (size_t i = 0; cg_game_name_at(i); i++) {
            cg_game *game;
            require(cg_house_new_game(house, &game, cg_game_name_at(i), NULL) == CG_OK);
            cg_game_free(game);
        }
    } else {
        const char *message = cg_error_get_message(error);
        require(strncmp(message, "s.ini:", strlen("s.ini:")) == 0);
        unsigned long line = strtoul(message + strlen("s.ini:"), NULL, 10);
        require(line >= 1 && line <= size);
    }
    cg_error_free(error);
    cg_house_free(house);
    fclose(file);
    free(text);
    return 0;
}
