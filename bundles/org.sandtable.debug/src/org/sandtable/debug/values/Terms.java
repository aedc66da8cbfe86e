package org.sandtable.debug.values;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.debug.values.Formula.Term;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Arithmetic;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Choice;
import org.sandtable.orders.syntax.Comparison;
import org.sandtable.orders.syntax.Conversion;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Field;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Index;
import org.sandtable.orders.syntax.Length;
import org.sandtable.orders.syntax.Logical;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Not;
import org.sandtable.orders.syntax.Signed;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Types;

/** Turns a checked expression into terms, which need neither its syntax tree nor the thread that read it. */
final class Terms {
    private final ModuleSet modules;
    private final Types types;
    private final boolean builtIn;
    private boolean readsLocals;

    /** @param builtIn whether the set's own module stands in for a built-in one */
    Terms(ModuleSet modules, boolean builtIn) {
        this.modules = modules;
        this.builtIn = builtIn;
        types = modules.types();
    }

    Formula formula(Expression expression) throws ExpressionException {
        Term term = of(expression);
        return new Formula(term, types.of(expression), readsLocals);
    }

    private Term of(Expression expression) throws ExpressionException {
        Type type = types.of(expression);
        Optional<Value> constant = types.constant(expression);
        if (constant.isPresent()) {
            Datum fixed = Datum.of(type, constant.get());
            return scope -> fixed;
        }
        Optional<Named> named = Syntax.target(expression);
        if (named.isPresent()) {
            return name(expression, named.get());
        } else if (expression instanceof Index index) {
            return element(of(index.getReceiver()), of(index.getIndex()));
        } else if (expression instanceof Length length) {
            Term whole = of(length.getReceiver());
            return scope -> number(type, lengthOf(whole.in(scope)));
        } else if (expression instanceof Choice choice) {
            Term condition = of(choice.getCondition());
            Term then = of(choice.getThen());
            Term otherwise = of(choice.getOtherwise());
            return scope -> (bits(condition, scope) != 0 ? then : otherwise).in(scope);
        } else if (expression instanceof Conversion conversion) {
            return converted(of(conversion.getOperand()), type);
        } else if (expression instanceof Call call) {
            if (type.isAggregate()
                    || Syntax.target(call.getCallee(), FunctionDeclaration.class)
                            .isPresent()) {
                throw new ExpressionException("The debugger calls no functions, as they could change the game");
            }
            return converted(of(Invocations.values(call.getArguments()).get(0)), type);
        }
        return operation(expression, type);
    }

    private Term operation(Expression expression, Type type) throws ExpressionException {
        if (expression instanceof Arithmetic arithmetic) {
            String operator = arithmetic.getOperator();
            Op op = Op.of(
                    operator,
                    operator.equals("<<") || operator.equals(">>")
                            ? types.numbers().domain(arithmetic.getLeft())
                            : types.numbers().domain(arithmetic.getLeft(), arithmetic.getRight()));
            Term left = of(arithmetic.getLeft());
            Term right = of(arithmetic.getRight());
            return scope -> number(type, op.apply(bits(left, scope), bits(right, scope)));
        } else if (expression instanceof Comparison comparison) {
            Relation relation = Relation.of(
                    comparison.getOperator(), types.numbers().domain(comparison.getLeft(), comparison.getRight()));
            Term left = of(comparison.getLeft());
            Term right = of(comparison.getRight());
            return scope -> truth(relation.holds(bits(left, scope), bits(right, scope)));
        } else if (expression instanceof Logical logical) {
            boolean both = logical.getOperator().equals("and");
            Term left = of(logical.getLeft());
            Term right = of(logical.getRight());
            return scope -> truth(bits(left, scope) != 0 == both ? bits(right, scope) != 0 : !both);
        } else if (expression instanceof Not not) {
            Term operand = of(not.getOperand());
            return scope -> truth(bits(operand, scope) == 0);
        } else if (expression instanceof Signed signed) {
            boolean negated = signed.isNegated();
            Term operand = of(signed.getOperand());
            return scope -> number(type, negated ? -bits(operand, scope) : ~bits(operand, scope));
        }
        throw new ExpressionException("The debugger cannot work this out");
    }

    private Term name(Expression use, Named named) throws ExpressionException {
        String name = named.getName();
        if (named instanceof Field) {
            Term whole = of(((MemberUse) use).getReceiver());
            return scope -> whole.in(scope).field(name);
        }
        if (!Syntax.isGlobal(named)) {
            readsLocals = true;
            return scope -> scope.local(name);
        }
        if (!(named instanceof Variable variable)) {
            throw new ExpressionException("'" + name + "' has no value");
        }
        ModuleKind kind = Syntax.moduleOf(variable).getKind();
        boolean personal =
                variable.getBinding() == Binding.VARIABLE && (kind == ModuleKind.PLAIN || kind == ModuleKind.OPPONENT);
        // A scenario's module takes a prime if a built-in one of the same name is linked too.
        String full = Syntax.fullName(variable);
        List<String> linked = builtIn || modules.isBuiltIn(variable) ? List.of(full) : List.of(full + "'", full);
        return scope -> scope.global(name, linked, personal);
    }

    private static Term element(Term whole, Term index) {
        return scope -> {
            Datum elements = whole.in(scope);
            int place = index.in(scope).number();
            int length = lengthOf(elements);
            if (place < 0 || place >= length) {
                throw new ExpressionException("Index " + place + " is outside 0 to " + (length - 1));
            }
            return elements.type().isAggregate()
                    ? elements.part(place)
                    : number(
                            Primitive.BYTE,
                            ((Value.Text) elements.value()).text().charAt(place));
        };
    }

    private static int lengthOf(Datum whole) {
        return whole.type().isAggregate()
                ? whole.partCount()
                : ((Value.Text) whole.value()).text().length();
    }

    private static Term converted(Term operand, Type type) {
        return type.resolved() == Primitive.BOOL
                ? scope -> truth(bits(operand, scope) != 0)
                : scope -> number(type, bits(operand, scope));
    }

    private static int bits(Term term, Scope scope) throws ExpressionException {
        return term.in(scope).number() & 0xFFFF;
    }

    private static Datum truth(boolean holds) {
        return number(Primitive.BOOL, holds ? 1 : 0);
    }

    private static Datum number(Type type, int bits) {
        Primitive range = Numbers.stored(type).resolved() instanceof Primitive primitive ? primitive : Primitive.BYTE;
        return Datum.of(type, new Value.Scalar(range.wrap(bits)));
    }
}
