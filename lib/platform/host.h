/* What depends on this machine: its name, its letters and its time zone. */
#ifndef CGI_HOST_H
#define CGI_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

/* Writes the host's name, a colon, and the one spelling that all paths to the file share. */
void cgi_host_name_file(const char *absolute_path, char *name, size_t size);

/* The character that stands for all the cases of this one, whatever the program's locale. */
uint32_t cgi_host_fold_case(uint32_t character);

/* Reads the time zone, for later calls of the function below. */
void cgi_host_load_time_zone(void);
bool cgi_host_local_time(int64_t seconds, struct tm *local);

#endif
