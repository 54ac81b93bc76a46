/* Not part of the library: the command links this beside a static C++ library, which the runtime
 * could not find in a plug-in, or under hidden names. Naming its functions also links them all. */
#include "runtime/exceptions/linked_cxx.h"
