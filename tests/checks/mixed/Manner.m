/* A category named MANNER. Nothing refers to it. */
#import "Animal.h"

#define QUOTE(name) #name
#define TEXT(name) QUOTE(name)

@interface Animal (MANNER)
@property (class, readonly) int volume;
@end

@implementation Animal (MANNER)

+ (void)load
{
    printf("%s ", TEXT(MANNER));
}

+ (int)volume
{
    return 11;
}

- (const char *)manner
{
    return TEXT(MANNER);
}

@end
