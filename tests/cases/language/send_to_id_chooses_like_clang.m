// Among methods of one name, a send takes the one that clang takes.
// flags: -w
// oracle: clang-19
#import <Foundation/Foundation.h>

@interface Gauge : NSObject
- (double)reading;
- (void)feed:(NSString *)text;
- (void)unrelated;
+ (double)scale;
@end
@interface Label : NSObject
@end
@implementation Label
- (id)reading { return @"text"; }
- (long)feed:(NSNumber *)number { return number.longValue; }
+ (int)scale { return 3; }
- (int)scaleOf:(Class)other { return [other scale]; }
- (id)forwardingTargetForSelector:(SEL)selector { return @"forwarded"; }
@end
@protocol Empty
@end

int main(void)
{
    id label = [Label new];
    puts([[label reading] UTF8String]);
    printf("%ld %d\n", [label feed:@42], [label scaleOf:[Label class]]);
    __kindof NSString *text = [NSMutableString string];
    [text appendString:@"kindof"];
    puts([text UTF8String]);
    id<Empty> empty = label;
    printf("%d\n", __builtin_types_compatible_p(__typeof__([empty unrelated]), id));
}
