/* cardgames._native: the public C API, function for function. The typed package is its only user.
 *
 * A failure raises, out-parameters come back as a tuple, and a constructor fills in the empty
 * Handle that it is given. No borrowed pointer ever reaches Python. */
%module(package="cardgames") native

%{
#include <cardgames/cardgames.h>
%}

%include "errors.i"
%include "values.i"
%include "records.i"
%include "handle.i"
%include "callbacks.i"
%include "handle_arguments.i"
%include "games.i"
%include "interrupts.i"
%include "gil.i"
%include "arrays.i"
%include "kept_scores.i"

%include <cardgames/cardgames.h>
