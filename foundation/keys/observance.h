/* The records of key-value observing. One recursive lock guards them all; it is never held while
 * an observer runs. */
#import "keys/keys.h"

#define OBSERVING_LOCK [NSKeyValueObservance class]

/* One call of -addObserver:forKeyPath:options:context:. It watches every key whose change could
 * change the value at its path: each key along the path, and each that those depend on. */
@interface NSKeyValueObservance : NSObject
@property (readonly, assign, nonatomic) id observer;
/* nil once the observance has ended. */
@property (readonly, assign) id object;
@property (readonly, copy, nonatomic) NSString *path;
@property (readonly, nonatomic) NSKeyValueObservingOptions options;
@property (readonly, nonatomic) void *context;

- (instancetype)initWithObserver:(id)observer
                          object:(id)object
                            path:(NSString *)path
                         options:(NSKeyValueObservingOptions)options
                         context:(void *)context;
/* Finds the keys to watch, afresh: the objects along the path may have changed. */
- (void)watch;
/* The same, unless it watches only keys of its own object. */
- (void)followPath;
- (void)end;
@end

/* Those that watch the key of the object or, for nil, any of its keys. The oldest comes first. */
NSArray<NSKeyValueObservance *> *observances_watching(id object, NSString *key);
/* NULL unless some key of the object is being watched. */
void *observation_info(id object);
