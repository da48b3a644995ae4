/* Child processes. Their work checks things with require(), and starts from its argument, the
 * files and the shared memory alone, since Windows has no fork. */
#ifndef TESTS_CHILDREN_H
#define TESTS_CHILDREN_H

#include <stdbool.h>
#include <sys/types.h>

pid_t start_child(void (*work)(int), int argument);

/* Fails the test unless the child's work returned. */
void finish_child(pid_t child);

bool is_running(pid_t child);

/* Ends a child without warning. Fails the test if it had already ended. */
void kill_child(pid_t child);

/* The same bytes at each call, zeros at first. Call it before starting the children. */
enum { SHARED_SIZE = 4096 };
void *memory_shared_with_children(void);

/* Runs `work` in a child that file permissions bind, which root is not. Not on Windows. */
void run_as_ordinary_user(void (*work)(int), int argument);

#endif
