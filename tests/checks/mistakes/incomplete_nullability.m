// Only a header is held to completeness, so this file includes itself.
// flags: -fobjc-arc
#ifndef IS_HEADER
#define IS_HEADER
#import <Foundation/Foundation.h>
#include "incomplete_nullability.m"
id inMainFile(id _Nullable value);
#else
id first(void); // warning: pointer is missing a nullability
id secondBeforeAnyIsStated(void);
id _Nullable stated(void);

typedef NSString *Outermost;
typedef id (^Maker)(void);                // warning: pointer is missing a nullability
typedef void (^Taker)(id);                // warning: pointer is missing a nullability
typedef id _Nonnull Sure;
void sure(Sure value, va_list rest, int fixed[static 2], int marked[_Nonnull]);
void array(int values[]);                 // warning: array parameter is missing a nullability
struct Text { char *bytes; };             // warning: pointer is missing a nullability
static inline int local(void) { char *none = 0; return !none; }

@interface Box<T> : NSObject { id ivar; }
@property (weak) id owner;
@property (nullable) NSString *name;
@property NSString *title;                // warning: pointer is missing a nullability
@property (nullable, copy) id (^make)(void); // warning: pointer is missing a nullability
- (T)content;                             // warning: pointer is missing a nullability
- (nonnull NSArray<NSString *> *)names:(nullable SEL)selector;
- (void)fail:(NSError **_Nullable)error;  // warning: pointer is missing a nullability
@end

#pragma clang assume_nonnull begin
@interface Box (Assumed)
- (id)save:(void (^)(id))done error:(NSError **)error;
- (void)get:(NSString **)text;            // warning: pointer is missing a nullability
- (void)call:(id (*)(void))function;      // warning: pointer is missing a nullability
@end
typedef id (^AssumedMaker)(void);         // warning: pointer is missing a nullability
#pragma clang assume_nonnull end
#endif
