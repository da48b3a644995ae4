/* Runs the terminal table's rules for keys on a made-up clock. Each line of input is TIME KIND KEY,
 * and each press that acts is printed as TIME KEY. See test_pace.py. */
#include "../../cli/table/pace.h"

#include <stdio.h>
#include <stdlib.h>

static key_role role_of(char kind)
{
    return kind == 't' ? ROLE_TYPING : kind == 's' ? ROLE_STRAY : ROLE_COMMAND;
}

int main(void)
{
    pace rules = {0};
    char line[64];
    while (fgets(line, sizeof line, stdin)) {
        char *rest;
        int64_t now = strtoll(line, &rest, 10);
        char kind = rest[1], key = rest[3];
        for (int64_t tick; (tick = pace_next_tick(&rules)) <= now;) {
            if (pace_tick(&rules, tick))
                printf("%lld %c\n", (long long)tick,
                       rules.command.key == PRESSED_ENTER ? '=' : rules.command.key);
        }
        keypress press = {.key = key == '=' ? PRESSED_ENTER : key, .column = 10 * key};
        if (key != '=' && key != '^')
            press.text[0] = key;
        if (kind == 'q')
            pace_ask(&rules, now);
        else if (kind == 'm' ? pace_click(&rules, press, now)
                             : pace_key(&rules, press, role_of(kind), now))
            printf("%lld %c\n", (long long)now, key);
    }
    return 0;
}
