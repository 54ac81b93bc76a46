// Counts the words of a text with a counted set, and ranks them with a comparator.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

static NSArray<NSString *> *wordsOf(NSString *text)
{
    NSMutableArray<NSString *> *words = [NSMutableArray array];
    [text enumerateSubstringsInRange:NSMakeRange(0, text.length)
                             options:NSStringEnumerationByWords
                          usingBlock:^(NSString *word, NSRange range, NSRange whole, BOOL *stop) {
                              [words addObject:word.localizedLowercaseString];
                          }];
    return words;
}

int main(void)
{
    @autoreleasepool {
        NSString *text = @"A class is an object. Its class is a metaclass; "
                         @"a metaclass is an object, too. Voilà!";
        NSCountedSet<NSString *> *counts = [[NSCountedSet alloc] initWithArray:wordsOf(text)];
        NSArray<NSString *> *ranked = [counts.allObjects
            sortedArrayUsingComparator:^NSComparisonResult(NSString *first, NSString *second) {
                return [@([counts countForObject:second]) compare:@([counts countForObject:first])]
                           ?: [first localizedCompare:second];
            }];
        for (NSString *word in ranked) {
            NSString *label = [word stringByPaddingToLength:10 withString:@" ." startingAtIndex:0];
            printf("%s %lu\n", label.UTF8String, [counts countForObject:word]);
        }
        printf("longest: %d letters\n", [[ranked valueForKeyPath:@"@max.length"] intValue]);
    }
    return 0;
}
