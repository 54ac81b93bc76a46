#import <Foundation/Foundation.h>

typedef struct {
    long first, second, third;
} Triple;

@interface Counter : NSObject
@property (direct, copy) NSString *name;
@property (direct, nonatomic) double step;
+ (int)limit __attribute__((objc_direct));
- (Triple)from:(long)start by:(long)step __attribute__((objc_direct));
- (int)sum:(int)count, ... __attribute__((objc_direct));
- (instancetype)initWithName:(NSString *)name __attribute__((objc_direct));
- (void)take:(id)NS_RELEASES_ARGUMENT object __attribute__((objc_direct));
@end

__attribute__((objc_direct_members))
@interface Counter (Words)
@property (readonly) NSString *selectorName;
@end
