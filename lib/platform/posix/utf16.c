#include "platform/utf16.h"

#include "platform/system.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>

static int convert(const char *from, const char *to, const char *bytes, size_t size,
                   cgi_converted *result)
{
    /* Only files are ever in UTF-16, so WebAssembly is spared iconv's tables. */
    if (!CGI_HAS_FILES)
        return ENOSYS;
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return errno == EINVAL ? ENOTSUP : errno;
    char *in = (char *)bytes;
    char *out = result->bytes + result->size;
    size_t room = result->room - result->size;
    int code = 0;
    while (code == 0 && iconv(converter, &in, &size, &out, &room) == (size_t)-1) {
        if (errno == E2BIG || size < 2 || room < 3) {
            code = EILSEQ;
        } else { /* half of a surrogate pair */
            for (const char *byte = CGI_REPLACEMENT_CHARACTER; *byte; byte++)
                *out++ = *byte;
            room -= 3;
            in += 2;
            size -= 2;
            result->damaged = true;
        }
    }
    iconv_close(converter);
    result->size = result->room - room;
    return code;
}

int cgi_utf16_decode(bool big_endian, const char *units, size_t size, cgi_converted *text)
{
    return convert(big_endian ? "UTF-16BE" : "UTF-16LE", "UTF-8", units, size, text);
}

int cgi_utf16_encode(bool big_endian, const char *text, size_t length, cgi_converted *units)
{
    return convert("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE", text, length, units);
}
