/* Stepping through a collection: in batches for for-in, or one object at a time. */
#import <Foundation/NSObject.h>

ISACC_BEGIN_DECLARATIONS

@class NSArray<ObjectType>;

typedef struct {
    unsigned long state;
    id __unsafe_unretained _Nullable *_Nullable itemsPtr;
    unsigned long *_Nullable mutationsPtr;
    unsigned long extra[5];
} NSFastEnumerationState;

@protocol NSFastEnumeration
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained _Nullable[])buffer
                                    count:(NSUInteger)capacity;
@end

@interface NSEnumerator<ObjectType> : NSObject <NSFastEnumeration>
/* The primitive. */
- (nullable ObjectType)nextObject;

@property (readonly, copy) NSArray<ObjectType> *allObjects;
@end

ISACC_END_DECLARATIONS
