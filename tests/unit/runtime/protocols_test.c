/* The public functions on protocols and properties. */
#include "tests/unit/runtime/fixture.h"

static Protocol *make_protocol(const char *name, Protocol *adopted)
{
    Protocol *protocol = objc_allocateProtocol(name);
    protocol_addProtocol(protocol, adopted);
    objc_registerProtocol(protocol);
    return protocol;
}

TEST(the_first_copy_of_a_protocol_wins_and_becomes_an_object)
{
    Class protocol_class = load_class("Protocol", root_class(), NULL, NULL);
    protocol_t *first = compile_protocol((protocol_t){.mangledName = "Twice"});
    protocol_t *second = compile_protocol((protocol_t){.mangledName = "Twice"});
    class_ro_t ro = {.name = "Adopter", .baseProtocols = adopting(second)};
    Class cls = compile_class(root_class(), ro, NULL);
    load((struct source){.protocols = {first}});
    load((struct source){.classes = {cls}, .protocols = {second}});

    assert_ptr_equal(objc_getProtocol("Twice"), first);
    assert_ptr_equal(object_getClass((id)first), protocol_class);
    assert_ptr_equal(class_copyProtocolList(cls, NULL)[0], first);
    assert_true(protocol_isEqual((Protocol *)first, (Protocol *)second));
    assert_true(class_conformsToProtocol(cls, (Protocol *)first));
}

TEST(a_definition_fills_in_a_forward_declaration)
{
    protocol_t *declared = compile_protocol((protocol_t){.mangledName = "Promised"});
    declared->size = 0;
    load((struct source){.protocols = {declared}});
    protocol_t defined = {.mangledName = "Promised", .instanceMethods = METHODS(METHOD("keep", 0))};
    load((struct source){.protocols = {compile_protocol(defined)}});
    assert_non_null(
        protocol_getMethodDescription((Protocol *)declared, SELECTOR("keep"), 1, 1).name);
}

TEST(extended_types_run_across_the_four_lists)
{
    static const char *types[] = {"first", "second", "third"};
    protocol_t *protocol =
        compile_protocol((protocol_t){.mangledName = "Typed",
                                      .instanceMethods = METHODS(METHOD("z", 0), METHOD("a", 0)),
                                      .optionalClassMethods = METHODS(METHOD("a", 0)),
                                      ._extendedMethodTypes = types});
    load((struct source){.protocols = {protocol}});
    Protocol *heir = make_protocol("TypedHeir", (Protocol *)protocol);
    assert_string_equal(_protocol_getMethodTypeEncoding(heir, SELECTOR("a"), YES, YES), "second");
    assert_string_equal(_protocol_getMethodTypeEncoding(heir, SELECTOR("a"), NO, NO), "third");
    assert_null(_protocol_getMethodTypeEncoding(heir, SELECTOR("a"), YES, NO));
}

TEST(conformance_is_transitive_but_not_inherited)
{
    Protocol *top = make_protocol("Top", nil);
    Protocol *bottom = make_protocol("Bottom", make_protocol("Middle", top));
    assert_true(protocol_conformsToProtocol(top, top));
    assert_true(protocol_conformsToProtocol(bottom, top));
    assert_false(protocol_conformsToProtocol(top, bottom) || protocol_isEqual(bottom, top));

    Class cls = load_class("Conforming", root_class(), NULL, NULL);
    Class heir = load_class("ConformingHeir", cls, NULL, NULL);
    assert_true(class_addProtocol(cls, bottom));
    assert_false(class_addProtocol(cls, top));
    assert_true(class_conformsToProtocol(cls, top));
    assert_false(class_conformsToProtocol(heir, top));
    assert_true(class_addProtocol(heir, top));
}

TEST(lookups_search_adopted_protocols_and_lists_do_not)
{
    Protocol *base = objc_allocateProtocol("Base");
    protocol_addMethodDescription(base, SELECTOR("maybe"), "v@:", NO, YES);
    protocol_addProperty(base, "size", &(objc_property_attribute_t){"T", "i"}, 1, YES, YES);
    protocol_addProperty(base, "shared", NULL, 0, YES, NO);
    objc_registerProtocol(base);
    Protocol *heir = make_protocol("Heir", base);

    assert_string_equal(protocol_getMethodDescription(heir, SELECTOR("maybe"), NO, YES).types,
                        "v@:");
    assert_null(protocol_getMethodDescription(heir, SELECTOR("maybe"), YES, YES).name);
    assert_string_equal(property_getAttributes(protocol_getProperty(heir, "size", YES, YES)), "Ti");
    assert_null(protocol_getProperty(heir, "shared", YES, YES));

    unsigned count = 9;
    assert_null(protocol_copyMethodDescriptionList(heir, NO, YES, &count));
    assert_int_equal(count, 0);
    assert_null(protocol_copyPropertyList(heir, NULL));
    struct objc_method_description *methods =
        protocol_copyMethodDescriptionList(base, NO, YES, NULL);
    assert_ptr_equal(methods[0].name, SELECTOR("maybe"));
    assert_null(methods[1].name);
    assert_string_equal(property_getName(protocol_copyPropertyList2(base, NULL, YES, NO)[0]),
                        "shared");
    assert_null(protocol_copyPropertyList2(base, NULL, NO, YES));
    assert_ptr_equal(protocol_copyProtocolList(heir, NULL)[0], base);
}

TEST(a_protocol_is_open_until_it_is_registered)
{
    unsigned before = 0;
    unsigned after = 0;
    Protocol *open = objc_allocateProtocol("Open");
    free(objc_copyProtocolList(&before));
    Protocol *closed = make_protocol("Closed", nil);
    free(objc_copyProtocolList(&after));
    assert_int_equal(after, before + 1);
    assert_null(objc_getProtocol("Open"));
    assert_null(objc_allocateProtocol("Closed"));

    assert_warns(objc_registerProtocol(closed), "*protocol 'Closed' was already registered!");
    assert_warns(protocol_addMethodDescription(closed, SELECTOR("a"), "", YES, YES),
                 "*protocol 'Closed' is not under construction!");
    assert_warns(protocol_addProperty(closed, "a", NULL, 0, YES, YES), "*not under construction!");
    assert_warns(protocol_addProtocol(closed, open), "*: modified protocol 'Closed' is not under*");
    assert_warns(protocol_addProtocol(open, open), "*'Open' is still under construction!");
}

TEST(attributes_are_joined_and_split)
{
    const objc_property_attribute_t attributes[] = {
        {"T", "@\"NSString\""}, {"N", ""}, {"R", NULL}, {"Long", "value"}};
    Class cls = load_class("Described", root_class(), NULL, NULL);
    assert_true(class_addProperty(cls, "name", attributes, COUNT_OF(attributes)));
    assert_false(class_respondsToSelector(cls, SELECTOR("name")));
    objc_property_t property = class_getProperty(cls, "name");
    assert_string_equal(property_getAttributes(property), "T@\"NSString\",N,\"Long\"value");
    assert_string_equal(property_copyAttributeValue(property, "N"), "");
    assert_null(property_copyAttributeValue(property, "R"));

    unsigned count = 0;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    assert_int_equal(count, 3);
    assert_string_equal(list[2].name, "Long");
    assert_string_equal(list[2].value, "value");
    assert_null(list[3].name);
}

TEST(a_property_is_replaced_where_it_is_found)
{
    const objc_property_attribute_t type = {"T", "d"};
    class_ro_t ro = {.name = "Sized", .baseProperties = PROPERTIES({"size", "Ti"})};
    Class cls = compile_class(root_class(), ro, NULL);
    load((struct source){.classes = {cls}});
    Class heir = load_class("SizedHeir", cls, NULL, NULL);

    assert_false(class_addProperty(heir, "size", &type, 1));
    class_replaceProperty(heir, "size", &type, 1);
    assert_string_equal(property_getAttributes(class_getProperty(cls, "size")), "Td");
    assert_null(class_copyPropertyList(heir, NULL));
    class_replaceProperty(heir, "weight", &type, 1);
    assert_string_equal(property_getName(class_copyPropertyList(heir, NULL)[0]), "weight");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_copy_of_a_protocol_wins_and_becomes_an_object),
        cmocka_unit_test(a_definition_fills_in_a_forward_declaration),
        cmocka_unit_test(extended_types_run_across_the_four_lists),
        cmocka_unit_test(conformance_is_transitive_but_not_inherited),
        cmocka_unit_test(lookups_search_adopted_protocols_and_lists_do_not),
        cmocka_unit_test(a_protocol_is_open_until_it_is_registered),
        cmocka_unit_test(attributes_are_joined_and_split),
        cmocka_unit_test(a_property_is_replaced_where_it_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
