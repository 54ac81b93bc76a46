/* Mutual exclusion between threads. */
#import <Foundation/NSObject.h>

ISACC_BEGIN_DECLARATIONS

@protocol NSLocking
- (void)lock;
- (void)unlock;
@end

@interface NSLock : NSObject <NSLocking>
- (BOOL)tryLock;
@property (nullable, copy) NSString *name;
@end

/* The thread that holds this lock may take it again, and must unlock it as often. */
@interface NSRecursiveLock : NSObject <NSLocking>
- (BOOL)tryLock;
@property (nullable, copy) NSString *name;
@end

ISACC_END_DECLARATIONS
