/* Which C++ library the sources are compiled against, and linking it. */
#ifndef DRIVER_CXX_LIBRARY_H
#define DRIVER_CXX_LIBRARY_H

#include "driver/invocation.h"

/* Whether -stdlib=libc++ was given and can be obeyed. Command lines from a Mac have it as a matter
 * of course, so where libc++ is not installed they get libstdc++. */
bool cxx_library_is_libcxx(const Invocation *invocation);

/* Whether the compiler that links would find it. */
bool cxx_library_has_libcxx(void);

/* Adds the library to the inputs, in such a way that the linker keeps it only if it is used. */
void cxx_library_add(Invocation *invocation);

#endif
