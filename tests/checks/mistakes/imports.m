int main(void)
{
    NSLog(@"hello");                           // error: #import <Foundation/Foundation.h>
    (void)@[];                                 // error: #import <Foundation/Foundation.h>
    object_getClass(0);                        // error: #import <objc/runtime.h>
}
