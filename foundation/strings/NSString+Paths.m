#import "base/internal.h"

/* The names between the slashes. */
static NSMutableArray<NSString *> *names_in(NSString *path)
{
    NSMutableArray *names = [NSMutableArray arrayWithArray:[path componentsSeparatedByString:@"/"]];
    [names removeObject:@""];
    return names;
}

static NSString *joined(NSArray<NSString *> *names, BOOL is_absolute)
{
    return [is_absolute ? @"/" : @"" stringByAppendingString:[names componentsJoinedByString:@"/"]];
}

/* Without repeated slashes, or one at the end. */
static NSString *tidied(NSString *path)
{
    return joined(names_in(path), path.absolutePath);
}

@implementation NSString (NSStringPathExtensions)

+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components
{
    return joined(names_in([components componentsJoinedByString:@"/"]),
                  components.firstObject.absolutePath);
}

- (NSArray<NSString *> *)pathComponents
{
    NSMutableArray<NSString *> *components = names_in(self);
    if (components.count > 0 && [self hasSuffix:@"/"])
        [components addObject:@"/"];
    if (self.absolutePath)
        [components insertObject:@"/" atIndex:0];
    return components;
}

- (BOOL)isAbsolutePath
{
    return [self hasPrefix:@"/"];
}

- (NSString *)lastPathComponent
{
    return names_in(self).lastObject ?: tidied(self);
}

- (NSString *)pathExtension
{
    NSString *name = self.lastPathComponent;
    NSUInteger dot = [name rangeOfString:@"." options:NSBackwardsSearch].location;
    return dot == NSNotFound || dot == 0 ? @"" : [name substringFromIndex:dot + 1];
}

- (NSString *)stringByDeletingLastPathComponent
{
    NSMutableArray<NSString *> *names = names_in(self);
    [names removeLastObject];
    return joined(names, self.absolutePath);
}

- (NSString *)stringByDeletingPathExtension
{
    NSString *path = tidied(self);
    NSUInteger extension = path.pathExtension.length;
    return extension > 0 ? [path substringToIndex:path.length - extension - 1] : path;
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component
{
    return tidied(self.length > 0 ? [self stringByAppendingFormat:@"/%@", component ?: @""]
                                  : component ?: @"");
}

- (NSString *)stringByAppendingPathExtension:(NSString *)extension
{
    require_argument(self, _cmd, extension);
    if (names_in(self).count == 0 || [extension containsString:@"/"])
        return nil;
    return [tidied(self) stringByAppendingFormat:@".%@", extension];
}

@end
