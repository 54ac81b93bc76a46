#include <CoreFoundation/CoreFoundation.h>
#include <iostream>
#include <objc/message.h>
#include <string>

int main()
{
    id greeter = class_createInstance(objc_getClass("Greeter"), 0);
    auto send = reinterpret_cast<const char *(*)(id, SEL)>(objc_msgSend);
    std::cout << std::string(send(greeter, sel_registerName("greeting"))) + " from " << object_getClassName(greeter) << '\n';
    std::cout << CFGetRetainCount(greeter) << ' ' << (send(nil, sel_registerName("greeting")) == nullptr) << '\n';
    CFRelease(greeter);
}
