/* The points at which sema asks for warnings. */
#include "sema/checker.h"

void warn_of_expression(Checker *checker, const Expression *expression)
{
    (void)checker;
    (void)expression;
}

void warn_of_condition(Checker *checker, const Expression *condition)
{
    (void)checker;
    (void)condition;
}

void warn_of_conversion(Checker *checker, const Expression *value, Type *target, Use use)
{
    (void)checker;
    (void)value;
    (void)target;
    (void)use;
}

void warn_of_statement(Checker *checker, const Statement *statement)
{
    (void)checker;
    (void)statement;
}

void warn_of_declarator(Checker *checker, const Specifiers *specifiers,
                        const Declarator *declarator)
{
    (void)checker;
    (void)specifiers;
    (void)declarator;
}

void warn_of_body(Checker *checker)
{
    (void)checker;
}

void warn_of_unit(Checker *checker)
{
    (void)checker;
}
