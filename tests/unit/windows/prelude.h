/* Comes before every test source on Windows. */
#ifndef TESTS_PRELUDE_H
#define TESTS_PRELUDE_H

#define mkdir(path, ...) mkdir(path)
#define setenv(name, value, overwrite) _putenv_s(name, value)

#endif
