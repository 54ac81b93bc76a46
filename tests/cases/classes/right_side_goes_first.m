// As in clang, = evaluates its right side before the receiver and the key; += does so after them.
#import <Foundation/Foundation.h>

@interface Box : NSObject
@property (strong) id object;
@property double number;
@property NSRange range;
@end

@implementation Box
@end

#define SAY(word, value) (printf(" %s", word), (value))

int main(void)
{
    @autoreleasepool {
        Box *box = [[Box new] autorelease];
        NSMutableArray *array = [NSMutableArray array];
        NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
        SAY("receiver", box).object = SAY("right", @"text");
        puts("");
        double copy = SAY("receiver", box).number = SAY("right", 3);
        printf(" %g\n", copy);
        SAY("receiver", box).range = SAY("right", NSMakeRange(1, 2));
        puts("");
        SAY("receiver", array)[SAY("index", 0)] = SAY("right", @1);
        puts("");
        SAY("receiver", dictionary)[SAY("key", @"a")] = SAY("right", @1);
        puts("");
        SAY("receiver", box).number += SAY("right", 1);
        printf(" %g\n", box.number);

        int count = 5;
        (count++, box).number = count;
        Box *late = nil;
        late.number = (late = box, box.number + 1);
        printf(" %g\n", box.number);
    }
    return 0;
}
