// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Box : NSObject {
    long _count;
}
@property (nonatomc) int width;                // error: did you mean 'nonatomic'?
@property (copy) int height;                   // error: must be of object type
@property (readonly, readwrite) int depth;     // error: mutually exclusive
@property (weak, strong) id owner;             // error: mutually exclusive
@property int cells[4];                        // error: cannot have type
@property (readonly) NSString *title;
@property (readonly) int serial;
@property NSRange range;
@property (weak) id delegate;
@property int open;
@property int open;                            // error: previous declaration
@property (class) int total;
@end

@interface Box ()
@property NSString *title;
@property NSRange range;                       // error: illegal redeclaration
@end

@interface Crate : NSObject {
    double label;
}
@property int weight, mass, label;
@end
@implementation Crate
@synthesize wieght;                            // error: did you mean 'weight'?
@synthesize weight = shared;
@synthesize mass = shared;                     // error: both claim
@synthesize label;                             // error: does not match type
@dynamic weight;                               // error: already implemented
@end

void use(Box *box, id any)
{
    box.title = @"extended";
    box.serial++;                              // error: readonly property
    box.titel = nil;                           // error: did you mean 'title'?
    box.range.length = 1;                      // error: not assignable
    (void)&box.open;                           // error: address of property
    (void)any.title;                           // error: not found on object of type 'id'
    box->open = 1;                             // error: use '.'
    box.delegate = [NSObject new];             // warning: weak property
    Box.total += box.open;
}
