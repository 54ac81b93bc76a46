/* What codegen asks about a send, as sema does. */
#ifndef SEMA_OBJC_SEND_H
#define SEMA_OBJC_SEND_H

#include "sema/model.h"

/* An attribute of the method, or of the property that implies it. */
const Attribute *sent_attribute(const Send *send, const char *name);

#endif
