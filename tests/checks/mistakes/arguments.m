// cc would report these too, but about the call that a message becomes.
// flags: -Wno-error=int-conversion
#import <Foundation/Foundation.h>

@interface Pipe : NSObject
@property int width;
- (void)write:(char *)bytes;
- (void)count:(int *)total;
@end

void send(Pipe *pipe, int number, const char *fixed, unsigned char *raw, void (^take)(int))
{
    [pipe write:number];  // warning: integer to pointer
    [pipe write:fixed];   // warning: discards-qualifiers
    [pipe write:raw];     // warning: pointer-sign
    [pipe count:raw];     // warning: incompatible pointer types
    pipe.width = &number; // warning: pointer to integer
    pipe.width = pipe;    // warning: pointer to integer
    take("text");         // warning: pointer to integer
    [pipe write:NULL];
    [pipe count:(void *)raw];
}
