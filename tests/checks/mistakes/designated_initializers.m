// The chain of designated and convenience initializers.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Base : NSObject
- (instancetype)initA NS_DESIGNATED_INITIALIZER;
- (instancetype)initB NS_DESIGNATED_INITIALIZER;
- (instancetype)initC;
- (instancetype)initD;
- (instancetype)initU NS_UNAVAILABLE;
- (void)x NS_DESIGNATED_INITIALIZER; // error: attribute only applies to init methods of
@end

@interface Base (K)
- (instancetype)initK NS_DESIGNATED_INITIALIZER; // error: attribute only applies to init methods of
@end

@implementation Base
- (instancetype)initA { return self; }
- (instancetype)initB { return [self initA]; } // warning: designated initializer should only invoke a
- (instancetype)initC { return [self initA]; }
- (instancetype)initD { return self; } // warning: convenience initializer missing a
- (instancetype)initU { return 0; }
- (instancetype)init { return [super init]; } // warning: convenience initializer should not invoke an
- (void)x {}
@end

@implementation Base (K)
- (instancetype)initK { return [super init]; } // warning: convenience initializer should not invoke an
@end

@interface S1 : Base
- (instancetype)initS NS_DESIGNATED_INITIALIZER;
- (instancetype)initT NS_DESIGNATED_INITIALIZER;
- (instancetype)initA NS_UNAVAILABLE;
@end

@implementation S1 // warning: method override for the designated
- (instancetype)initS { return [super initC]; } // warning: designated initializer invoked a
- (instancetype)initT { return [super initA]; }
@end

@interface S2 : Base @end
@implementation S2
- (instancetype)initA { return [super initC]; } // warning: designated initializer invoked a
- (instancetype)initC { return [super initC]; }
@end

@interface S3 : Base @end
@implementation S3
- (instancetype)initA { return [super initC]; }
- (instancetype)initNew { return [super initC]; }
@end

@interface S4 : Base @end
@interface S4 ()
- (instancetype)initP NS_DESIGNATED_INITIALIZER;
@end

@implementation S4
- (instancetype)initP { self = [super initB]; return self; }
- (instancetype)initA { [NSException raise:@"x" format:@"y"]; return nil; } // warning: convenience initializer missing a
- (instancetype)initB NS_UNAVAILABLE { return nil; }
@end
