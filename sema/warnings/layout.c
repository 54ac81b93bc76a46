/* Statements whose layout suggests another meaning: a stray ';', or an 'else' of the wrong 'if'. */
#include <string.h>

#include "sema/warnings/topics.h"

/* A body that a macro left empty, or that has a line of its own, is meant. */
static bool has_stray_semicolon(Checker *checker, const Statement *statement)
{
    const Statement *body = statement->body;
    Location where = body->location;
    if (body->kind != STATEMENT_EMPTY || where.line == NULL || *location_position(where) != ';')
        return false;
    unsigned origin = diagnostics_origin(checker->source, where);
    return character_before(checker, where).line->number == where.line->number &&
           (origin & ~ORIGIN_NEAR_MACRO) == 0;
}

static void warn_of_empty_body(Checker *checker, const Statement *statement, const char *what)
{
    if (has_stray_semicolon(checker, statement))
        warn_at(checker, statement->body->location, "empty-body",
                "%s has empty body; put the semicolon on a separate line if that is meant", what);
}

static bool is_indented_past(const Statement *next, const Statement *loop)
{
    const SourceLine *line = start_of_statement(next).line;
    return line != NULL && loop->location.line != NULL && !line->in_system_header &&
           strspn(line->text, " ") > loop->location.offset;
}

/* An empty loop is common, so only one that seems to be followed by its body counts. */
static void check_empty_loops(Checker *checker, StatementList statements)
{
    for (unsigned index = 0; index + 1 < statements.count; index++) {
        const Statement *loop = statements.items[index];
        const Statement *next = statements.items[index + 1];
        if ((loop->kind == STATEMENT_FOR || loop->kind == STATEMENT_WHILE) &&
            loop->body->kind == STATEMENT_EMPTY &&
            (next->kind == STATEMENT_COMPOUND || is_indented_past(next, loop)))
            warn_of_empty_body(checker, loop,
                               loop->kind == STATEMENT_FOR ? "for loop" : "while loop");
    }
}

static bool ends_in_its_body(const Statement *statement)
{
    return statement->kind == STATEMENT_WHILE || statement->kind == STATEMENT_FOR ||
           statement->kind == STATEMENT_FOR_IN || statement->kind == STATEMENT_SWITCH;
}

static void check_dangling_else(Checker *checker, const Statement *outer)
{
    const Statement *inner = outer->body;
    while (ends_in_its_body(inner))
        inner = inner->body;
    if (inner->kind != STATEMENT_IF || inner->otherwise == NULL)
        return;
    Location start = start_of_statement(inner->otherwise);
    Location where = character_before(checker, start);
    while (where.line != NULL && strchr("[@", *location_position(where)) != NULL)
        where = character_before(checker, where);
    if (where.offset >= strlen("els") &&
        strncmp(location_position(where) - strlen("els"), "else", strlen("else")) == 0)
        start = (Location){where.line, where.offset - strlen("els"), strlen("else")};
    warn_at(checker, start, "dangling-else", "add explicit braces to avoid dangling else");
}

void warn_of_layout(Checker *checker, const Statement *statement)
{
    if (statement->kind == STATEMENT_COMPOUND) {
        check_empty_loops(checker, statement->statements);
    } else if (statement->kind == STATEMENT_SWITCH) {
        warn_of_empty_body(checker, statement, "switch statement");
    } else if (statement->kind == STATEMENT_IF && statement->otherwise == NULL) {
        warn_of_empty_body(checker, statement, "if statement");
        check_dangling_else(checker, statement);
    }
}
