/* Plain digits, read eight at a time. A loop over them would cost a wrong guess by the processor at
 * each number's end, which is much of the time of a summary. */
#ifndef CGI_DIGITS_H
#define CGI_DIGITS_H

#include "core/utf8.h"
#include "platform/compiler.h"

#include <cardgames/bet.h>

#define CGI_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The first is the lowest, on any processor. */
static inline uint64_t cgi_eight_bytes(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* Reads 1 to 16 digits up to the bank limit, and returns their end; or NULL. It looks at 8 bytes.
 */
static inline const char *cgi_read_dollars(const char *at, int64_t *dollars)
{
    uint64_t digits = cgi_eight_bytes(at) ^ CGI_EACH_BYTE('0');
    uint64_t above_nine = (digits | (digits + CGI_EACH_BYTE(0x7F - 9))) & CGI_EACH_BYTE(0x80);
    int count = above_nine ? cgi_lowest_bit(above_nine) / 8 : 8;
    if (count == 0)
        return NULL;
    /* Zeros go in front. Then neighbours are joined into numbers of two, four and eight digits. */
    digits <<= 64 - 8 * count;
    digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *dollars = (int64_t)((digits * 10000 + (digits >> 32)) & UINT32_MAX);
    if (above_nine)
        return at + count;
    for (; count < 16 && cgi_is_digit(at[count]); count++)
        *dollars = *dollars * 10 + (at[count] - '0');
    return *dollars <= CG_BANK_LIMIT ? at + count : NULL;
}

#endif
