// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Car : Vehicle                       // error: superclass of 'Car'
@end

void once(void)
{
    NSString *name = [missing description];    // error: undeclared identifier 'missing'
    NSLog(@"%@ %d", [name frobnicate].length, 1); // error: 'frobnicate'
    int sum = absent.count + 1;                // error: undeclared identifier 'absent'
    NSArray *list = @[ @(unheard) ];           // error: undeclared identifier 'unheard'
}
