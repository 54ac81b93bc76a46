/* What key-value coding and observing share. */
#import "base/internal.h"

/* The three joined. The key takes a capital after a word, as in "setKey:" but not "_key". */
SEL key_selector(const char *prefix, NSString *key, const char *suffix);
/* The first of setKey:, _setKey: and setIsKey: that the class has; NULL if none. */
Method key_setter(Class cls, NSString *key);
/* Returns the first key of a path. The rest is nil if there is no more. */
NSString *path_split(NSString *path, NSString **rest);

/* Gives the object its notifying subclass, and that class a setter for the key. Both functions need
 * the lock of observing. */
void notifying_class_adopt(id object, NSString *key);
/* Gives the object its own class again. */
void notifying_class_abandon(id object);
