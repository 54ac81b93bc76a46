#import <Foundation/Foundation.h>

void formats(NSString *text, NSUInteger count, int small, float real, SEL selector)
{
    NSLog(@"%@ %lu %d %.2f %p %s %zu %c %% %*d", text, count, small, real, text, "", count, 'a', 2, 3);
    NSLog(@"%2$@ %1$d", small, text);
    NSLog(@"%d", text);                        // warning: use '%@'
    NSLog(@"%@", small);                       // warning: use '%d'
    NSLog(@"%@", "plain");                     // warning: use '%s'
    NSLog(@"%s", text);                        // warning: use '%@'
    NSLog(@"%d", count);                       // warning: use '%lu'
    NSLog(@"%f", small);                       // warning: use '%d'
    NSLog(@"%@", selector);                    // warning: type 'SEL'
    NSLog(@"%d %d", small);                    // warning: more '%' conversions
    NSLog(@"%d", small, small);                // warning: not used by format
    NSLog(@"%y", small);                       // warning: invalid
    NSLog(text);                               // warning: not a string literal
    [NSString stringWithFormat:@"%ld", real];  // warning: use '%f'
    [NSArray arrayWithObjects:text, text];     // warning: missing sentinel
    [NSArray arrayWithObjects:text, nil];
}
