/* A constructor that offers the runtime the C++ library that its file is linked with. That file
 * may first define CXX_REFERENCE, as an attribute for the references. */
#include "runtime/exceptions/cxx.h"

#ifndef CXX_REFERENCE
#define CXX_REFERENCE
#endif

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are parts of a declaration. */
#define CXX_DECLARE(field, symbol, result, parameters)                                             \
    OBJC_VISIBLE CXX_REFERENCE result linked_##field parameters __asm__(symbol);
EACH_CXX_FUNCTION(CXX_DECLARE)
OBJC_VISIBLE CXX_REFERENCE extern const char linked_type_info[] __asm__(TYPE_INFO_SYMBOL);

/* Early, so that a program's own std::set_terminate replaces ours, as on a Mac. */
__attribute__((constructor(101))) static void offer_linked_library(void)
{
#define CXX_LINKED(field, ...) linked_##field,
    isacc_adopt_cxx_library(&(struct cxx_library){EACH_CXX_FUNCTION(CXX_LINKED)}, linked_type_info);
}
