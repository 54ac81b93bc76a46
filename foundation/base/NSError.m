#import "base/internal.h"

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";

NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey = @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";

static NSString *short_domain(NSErrorDomain domain)
{
    if ([domain isEqualToString:NSCocoaErrorDomain])
        return @"Cocoa";
    return [domain isEqualToString:NSOSStatusErrorDomain] ? @"OSStatus" : domain;
}

static NSString *describe_details(NSDictionary *userInfo)
{
    NSMutableArray<NSString *> *details = [NSMutableArray array];
    for (id key in userInfo) {
        id value = userInfo[key];
        [details addObject:[value isKindOfClass:[NSError class]]
                               ? [NSString stringWithFormat:@"%@=%p {%@}", key, value, value]
                               : [NSString stringWithFormat:@"%@=%@", key, value]];
    }
    return [details componentsJoinedByString:@", "];
}

@implementation NSError

+ (instancetype)errorWithDomain:(NSErrorDomain)domain
                           code:(NSInteger)code
                       userInfo:(NSDictionary *)userInfo
{
    return [[[self alloc] initWithDomain:domain code:code userInfo:userInfo] autorelease];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain
                          code:(NSInteger)code
                      userInfo:(NSDictionary *)userInfo
{
    if ((self = [super init])) {
        _domain = [domain copy];
        _code = code;
        _userInfo = [userInfo ?: @{} copy];
    }
    return self;
}

- (void)dealloc
{
    [_domain release];
    [_userInfo release];
    [super dealloc];
}

- (NSString *)localizedDescription
{
    NSString *description = self.userInfo[NSLocalizedDescriptionKey];
    if (description)
        return description;
    NSString *reason = self.localizedFailureReason;
    if (reason)
        return [@"The operation couldn’t be completed. " stringByAppendingString:reason];
    NSString *hint = self.userInfo[NSDebugDescriptionErrorKey];
    return [NSString stringWithFormat:@"The operation couldn’t be completed. (%@ error %ld%@%@)",
                                      short_domain(self.domain), self.code, hint ? @" - " : @".",
                                      hint ?: @""];
}

- (NSString *)localizedFailureReason
{
    NSString *reason = self.userInfo[NSLocalizedFailureReasonErrorKey];
    if (!reason && [self.domain isEqualToString:NSPOSIXErrorDomain])
        return [NSString stringWithFormat:@"%s", strerror((int)self.code)];
    return reason;
}

- (NSString *)localizedRecoverySuggestion
{
    return self.userInfo[NSLocalizedRecoverySuggestionErrorKey];
}

- (NSArray<NSString *> *)localizedRecoveryOptions
{
    return self.userInfo[NSLocalizedRecoveryOptionsErrorKey];
}

- (NSString *)helpAnchor
{
    return self.userInfo[NSHelpAnchorErrorKey];
}

- (NSArray<NSError *> *)underlyingErrors
{
    return [NSArray arrayWithObjects:self.userInfo[NSUnderlyingErrorKey], nil];
}

- (NSString *)description
{
    NSDictionary *userInfo = self.userInfo;
    NSString *summary = userInfo[NSLocalizedDescriptionKey] ?: self.localizedFailureReason;
    NSMutableString *description = [NSMutableString
        stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code,
                         summary ?: userInfo[NSDebugDescriptionErrorKey]];
    if (userInfo.count > 0)
        [description appendFormat:@" UserInfo={%@}", describe_details(userInfo)];
    return description;
}

- (BOOL)isEqual:(id)object
{
    NSError *other = object;
    return other == self ||
           ([other isKindOfClass:[NSError class]] && other.code == self.code &&
            [other.domain isEqual:self.domain] && [other.userInfo isEqual:self.userInfo]);
}

- (NSUInteger)hash
{
    return self.domain.hash + (NSUInteger)self.code;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

@end
