/* The program's C++ library, if it has one: libstdc++ or libc++abi. libisacc links neither. */
#ifndef RUNTIME_EXCEPTIONS_CXX_H
#define RUNTIME_EXCEPTIONS_CXX_H

#include "runtime/exceptions/exception.h"

typedef void terminate_handler_t(void);

/* Each function's field, its symbol, its result and its parameters. */
#define EACH_CXX_FUNCTION(X)                                                                       \
    X(allocate_exception, "__cxa_allocate_exception", void *, (size_t size))                       \
    X(throw, "__cxa_throw", void, (void *thrown, void *type, void (*destroy)(void *)))             \
    X(begin_catch, "__cxa_begin_catch", void *, (void *exception))                                 \
    X(end_catch, "__cxa_end_catch", void, (void))                                                  \
    X(rethrow, "__cxa_rethrow", void, (void))                                                      \
    X(get_globals, "__cxa_get_globals", struct exception_header **, (void))                        \
    X(terminate, "_ZSt9terminatev", void, (void))                                                  \
    X(set_terminate, "_ZSt13set_terminatePFvvE", terminate_handler_t *, (terminate_handler_t *))   \
    X(personality, "__gxx_personality_v0", _Unwind_Reason_Code,                                    \
      (int, _Unwind_Action, _Unwind_Exception_Class, unwind_exception_t *, unwind_context_t *))

struct cxx_library {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are parts of a declaration. */
#define CXX_FIELD(field, symbol, result, parameters) result(*field) parameters;
    EACH_CXX_FUNCTION(CXX_FIELD)
#undef CXX_FIELD
};

#define TYPE_INFO_SYMBOL "_ZTISt9type_info"

/* The first complete one is kept. False if something is missing from the candidate. */
OBJC_VISIBLE bool isacc_adopt_cxx_library(const struct cxx_library *candidate,
                                          const void *type_of_types);

/* NULL without one. It stays loaded once found. */
const struct cxx_library *cxx_library(void);

bool is_cxx_exception(const unwind_exception_t *exception);
/* Its std::type_info. */
const void *cxx_exception_type(unwind_exception_t *exception);
/* The thrown object that a std::type_info is part of, or NULL if that is a C++ type's. */
const struct thrown_object *thrown_object_with_type(const void *type);
/* What the C++ library believes that this thread is handling, or NULL. */
unwind_exception_t *cxx_innermost_exception(void);
/* It can end or rethrow only that one, but a longjmp or swapcontext may have left others on top. */
void cxx_make_innermost(unwind_exception_t *exception);

#endif
