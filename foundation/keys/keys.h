/* What key-value coding and observing share. */
#import "base/internal.h"

/* The selector that format gives with the key, capitalized, for its one %@. */
SEL key_selector(NSString *format, NSString *key);
/* The first of setKey:, _setKey: and setIsKey: that the class has; NULL if none. */
Method key_setter(Class cls, NSString *key);
/* The ivar for the key, if the object's class allows direct access. */
Ivar key_ivar(id object, NSString *key);
/* Returns the first key of a path. The rest is nil if there is no more. */
NSString *path_split(NSString *path, NSString **rest);

/* Gives the object the subclass that notifies, and that the setter for the key. Needs the lock of
 * observing. */
void notifying_class_adopt(id object, NSString *key);
/* Gives the object its own class again. */
void notifying_class_abandon(id object);
