package org.sandtable.orders.typing;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.RecordDeclaration;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.syntax.TypeName;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.types.Value;

/** The types and the constant values of a program's parts, each worked out once, when first asked for. */
public final class Types {
    /** How many definitions may wait for one another, well within the stack. */
    private static final int LONGEST_CHAIN = 500;

    private final Map<EObject, Type> types = new HashMap<>();
    private final Map<EObject, Optional<Value>> constants = new HashMap<>();
    private final Set<EObject> beingTyped = new HashSet<>();
    private final Set<EObject> beingEvaluated = new HashSet<>();
    private final Map<Type, TypeDeclaration> declarations = new HashMap<>();
    private final Map<EObject, Complaint> complaints = new HashMap<>();

    private final DeclarationTyper declarationTyper = new DeclarationTyper(this);
    private final ExpressionTyper expressionTyper = new ExpressionTyper(this);
    private final ConstantEvaluator evaluator = new ConstantEvaluator(this);
    private final Expectations expectations = new Expectations(this);
    private final Numbers numbers = new Numbers(this);

    private final Optional<Types> lender;
    private final Predicate<EObject> isBorrowed;

    public Types() {
        lender = Optional.empty();
        isBorrowed = node -> false;
    }

    /** Leaves some nodes, which refer to none of the others, to a lender that may know them already. */
    public Types(Types lender, Predicate<EObject> isBorrowed) {
        this.lender = Optional.of(lender);
        this.isBorrowed = isBorrowed;
    }

    private Types keeperOf(EObject node) {
        return isBorrowed.test(node) ? lender.orElseThrow() : this;
    }

    public Type of(Expression expression) {
        return keeperOf(expression).typeOf(expression, keeper -> keeper.expressionTyper.doSwitch(expression));
    }

    public Type of(TypeName name) {
        return keeperOf(name).typeOf(name, keeper -> keeper.declarationTyper.doSwitch(name));
    }

    /** The type of a variable or the like, the result of a function, or the type that is declared. */
    public Type declared(Named declaration) {
        return keeperOf(declaration).typeOf(declaration, keeper -> keeper.declarationTyper.doSwitch(declaration));
    }

    private Type typeOf(EObject node, Function<Types, Type> workOut) {
        Type known = types.get(node);
        if (known != null) {
            return known;
        }
        if (!enter(node, beingTyped)) {
            return Unstored.UNKNOWN;
        }
        Type type;
        try {
            type = workOut.apply(this);
        } finally {
            // A lender outlives a borrower whose program overflows the stack.
            beingTyped.remove(node);
        }
        types.put(node, type);
        if (node instanceof RecordDeclaration || node instanceof EnumDeclaration) {
            declarations.put(type, (TypeDeclaration) node);
        }
        return type;
    }

    /** The declaration of a record or an enum. */
    public Optional<TypeDeclaration> declarationOf(Type type) {
        return Optional.ofNullable(declarations.get(type.resolved()))
                .or(() -> lender.flatMap(other -> other.declarationOf(type)))
                .filter(found -> type != Unstored.UNKNOWN);
    }

    /** The value, if it is known when compiling. */
    public Optional<Value> constant(Expression expression) {
        return keeperOf(expression).evaluate(expression);
    }

    private Optional<Value> evaluate(Expression expression) {
        Optional<Value> known = constants.get(expression);
        if (known != null) {
            return known;
        }
        if (of(expression) == Unstored.UNKNOWN || !enter(expression, beingEvaluated)) {
            return Optional.empty();
        }
        Optional<Value> value;
        try {
            value = evaluator.doSwitch(expression);
        } finally {
            beingEvaluated.remove(expression);
        }
        constants.put(expression, value);
        return value;
    }

    public Optional<Long> number(Expression expression) {
        return constant(expression).filter(Value.Scalar.class::isInstance).map(value -> ((Value.Scalar) value)
                .number());
    }

    /** The type that the expression's place calls for, if it calls for one. */
    public Optional<Type> expected(Expression expression) {
        return expectations.doSwitch(expression.eContainer()).apply(expression);
    }

    public Numbers numbers() {
        return numbers;
    }

    /** Complete once the node's type and value have been asked for. */
    public Optional<Complaint> complaintAbout(EObject node) {
        return Optional.ofNullable(keeperOf(node).complaints.get(node));
    }

    Type complain(EObject node, Mistake mistake, String message) {
        complaints.putIfAbsent(node, new Complaint(mistake, message));
        return Unstored.UNKNOWN;
    }

    private boolean enter(EObject node, Set<EObject> waiting) {
        if (waiting.size() == LONGEST_CHAIN) {
            complain(node, Mistake.TOO_DEEP, "Too many definitions wait for one another; put this one earlier");
            return false;
        }
        if (!waiting.add(node)) {
            complain(node, Mistake.CIRCLE, "This is defined in terms of itself");
            return false;
        }
        return true;
    }

    /** A type as a sentence would mention it. */
    public static String describe(Type type) {
        if (type == Unstored.NOTHING) {
            return "nothing";
        }
        return ("aeiouAEIO".indexOf(type.spelling().charAt(0)) >= 0 ? "an " : "a ") + type.spelling();
    }
}
