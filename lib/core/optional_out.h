/* Fills an out-parameter that the caller may have left NULL. */
#ifndef CGI_OPTIONAL_OUT_H
#define CGI_OPTIONAL_OUT_H

#define CGI_SET_IF_WANTED(out, value) ((out) ? (void)(*(out) = (value)) : (void)0)

#endif
