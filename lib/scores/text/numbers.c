#include "scores/text/numbers.h"

#include "core/utf8.h"

#include <cardgames/bet.h>
#include <string.h>

enum { GROUP_DIGITS = 3 };

const char *cgi_number_fault_text(cgi_number_fault fault)
{
    static const char *const causes[] = {
        [CGI_NUMBER_READ] = "",
        [CGI_NUMBER_UNKNOWN] = "is not a score, a win or a # comment",
        [CGI_NUMBER_NEGATIVE] = "is negative, and a score cannot be",
        [CGI_NUMBER_ROUNDED] = "is in scientific notation, which loses digits; write it in full",
        [CGI_NUMBER_FRACTION] = "is not a whole number of dollars",
        [CGI_NUMBER_POINT] =
            "could have a decimal point or a thousands mark; write it in plain digits",
        [CGI_NUMBER_LIST] = "could be one score or several; write plain digits, one score a line",
        [CGI_NUMBER_SEVERAL] = "is not one whole number; write plain digits, one score a line",
        [CGI_NUMBER_TOO_BIG] = "is above the bank limit of 9,000,000,000,000,000",
    };
    return causes[fault];
}

static size_t count_digits(const char *at, const char *end)
{
    size_t count = 0;
    while (at + count < end && cgi_is_digit(at[count]))
        count++;
    return count;
}

static bool all_zeros(const char *at, const char *end)
{
    while (at < end && *at == '0')
        at++;
    return at == end;
}

/* Sorts out text that has more in it than digits and the marks between them. */
static cgi_number_fault check_characters(const char *at, const char *end)
{
    if (count_digits(at, end) == 0 || !cgi_is_digit(end[-1]))
        return CGI_NUMBER_UNKNOWN;
    cgi_number_fault fault = CGI_NUMBER_READ;
    for (; at < end; at++) {
        if (*at == 'e') {
            const char *power = at + 1 + (at[1] == '+' || at[1] == '-');
            return power + count_digits(power, end) == end ? CGI_NUMBER_ROUNDED
                                                           : CGI_NUMBER_UNKNOWN;
        }
        if (strchr(";\t\"$", *at))
            fault = CGI_NUMBER_SEVERAL;
        else if (!cgi_is_digit(*at) && !strchr(",.' ", *at))
            return CGI_NUMBER_UNKNOWN;
    }
    return fault;
}

/* The decimal mark, or `end`. Before exactly three digits a mark always groups. */
static const char *find_decimals(const char *at, const char *end)
{
    const char *digits = end;
    while (digits > at && cgi_is_digit(digits[-1]))
        digits--;
    bool marked = digits > at && (digits[-1] == '.' || digits[-1] == ',');
    return marked && end - digits != GROUP_DIGITS ? digits - 1 : end;
}

/* Checks the grouping of the whole dollars. `decimal_mark` is 0 if there are no decimals. */
static cgi_number_fault check_groups(const char *at, const char *end, char decimal_mark,
                                     bool surely_one)
{
    size_t digits = count_digits(at, end);
    if (at + digits == end)
        return CGI_NUMBER_READ;
    char mark = at[digits];
    if (digits > GROUP_DIGITS || *at == '0' || mark == decimal_mark)
        return CGI_NUMBER_SEVERAL;

    size_t groups = 1;
    /* Scores are multiples of 10, so "500,700" may be two of them, but "500,000" is one. */
    bool like_a_list = at[digits - 1] == '0';
    for (at += digits; at < end; at += 1 + GROUP_DIGITS, groups++) {
        if (*at != mark || count_digits(at + 1, end) != GROUP_DIGITS)
            return CGI_NUMBER_SEVERAL;
        like_a_list &= at[GROUP_DIGITS] == '0' && !all_zeros(at + 1, at + 1 + GROUP_DIGITS);
    }
    if (decimal_mark)
        return CGI_NUMBER_READ;
    if (mark == '.' && groups == 2)
        return CGI_NUMBER_POINT;
    bool parts_lists = mark == ',' || mark == ' ';
    return parts_lists && like_a_list && !surely_one ? CGI_NUMBER_LIST : CGI_NUMBER_READ;
}

static cgi_number_fault add_up(const char *at, const char *end, int64_t *score)
{
    for (*score = 0; at < end; at++) {
        if (cgi_is_digit(*at))
            *score = *score * 10 + (*at - '0');
        if (*score > CG_BANK_LIMIT)
            return CGI_NUMBER_TOO_BIG;
    }
    return CGI_NUMBER_READ;
}

static char take_sign(const char **at, const char *end)
{
    return (char)(*at < end && (**at == '+' || **at == '-') ? *(*at)++ : 0);
}

cgi_number_fault cgi_text_number(const char *text, size_t length, bool quoted, int64_t *score)
{
    const char *at = text;
    const char *end = text + length;
    char sign = take_sign(&at, end);
    bool dollars = at < end && *at == '$';
    if (dollars) {
        for (at++; at < end && *at == ' ';)
            at++;
        if (!sign)
            sign = take_sign(&at, end);
    }
    cgi_number_fault fault = check_characters(at, end);
    if (fault != CGI_NUMBER_READ)
        return fault;
    if (sign == '-')
        return CGI_NUMBER_NEGATIVE;

    const char *decimals = find_decimals(at, end);
    char decimal_mark = (char)(decimals < end ? *decimals : 0);
    if (decimal_mark && !all_zeros(decimals + 1, end))
        return decimal_mark == '.' ? CGI_NUMBER_FRACTION : CGI_NUMBER_SEVERAL;
    fault = check_groups(at, decimals, decimal_mark, quoted || dollars);
    return fault == CGI_NUMBER_READ ? add_up(at, decimals, score) : fault;
}
