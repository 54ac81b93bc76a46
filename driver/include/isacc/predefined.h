/* What isacc defines before the first line of every Objective-C file. The command line has already
 * set isacc_feature_objc_arc and isacc_feature_objc_arc_weak, where they hold. */
#pragma GCC system_header

#define __ISACC__ 1
#define isacc_own_front_end 1 /* Not in a file that clang compiles. */
#define __OBJC__ 1
#define __OBJC2__ 1
#define __NEXT_RUNTIME__ 1
#define __OBJC_BOOL_IS_BOOL 0
#define OBJC_NEW_PROPERTIES 1
#ifndef __BLOCKS__
#define __BLOCKS__ 1
#endif

#define IBAction void
#define IBInspectable
#define IBOutlet
#define IBOutletCollection(class_name)
#define IB_DESIGNABLE

/* gcc and clang tell of their sanitizers in different ways. */
#ifndef __has_feature
#define __has_feature(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define isacc_feature_address_sanitizer , 1
#endif
#if defined(__SANITIZE_THREAD__) || __has_feature(thread_sanitizer)
#define isacc_feature_thread_sanitizer , 1
#endif

/* A feature's comma moves its 1 into second place. Any other name leaves the 0 there, so the answer
 * is a number outside #if too. */
#undef __has_feature
#undef __has_extension
#define __has_feature(name) isacc_feature_test(isacc_feature_##name, 0, )
#define __has_extension(name) isacc_feature_test(isacc_feature_##name, 0, )
#define isacc_feature_test(...) isacc_feature_answer(__VA_ARGS__)
#define isacc_feature_answer(first, second, ...) second

#define isacc_feature_assume_nonnull , 1
#define isacc_feature_attribute_deprecated_with_message , 1
#define isacc_feature_attribute_unavailable_with_message , 1
#define isacc_feature_blocks , 1
#define isacc_feature_c_alignas , 1
#define isacc_feature_c_alignof , 1
#define isacc_feature_c_atomic , 1
#define isacc_feature_c_generic_selections , 1
#define isacc_feature_c_static_assert , 1
#define isacc_feature_c_thread_local , 1
#define isacc_feature_enumerator_attributes , 1
#define isacc_feature_nullability , 1
#define isacc_feature_nullability_on_arrays , 1
#define isacc_feature_objc_array_literals , 1
#define isacc_feature_objc_bool , 1
#define isacc_feature_objc_boxed_expressions , 1
#define isacc_feature_objc_class_property , 1
#define isacc_feature_objc_default_synthesize_properties , 1
#define isacc_feature_objc_dictionary_literals , 1
#define isacc_feature_objc_fixed_enum , 1
#define isacc_feature_objc_generics , 1
#define isacc_feature_objc_generics_variance , 1
#define isacc_feature_objc_instancetype , 1
#define isacc_feature_objc_kindof , 1
#define isacc_feature_objc_nonfragile_abi , 1
#define isacc_feature_objc_property_explicit_atomic , 1
#define isacc_feature_objc_subscripting , 1
