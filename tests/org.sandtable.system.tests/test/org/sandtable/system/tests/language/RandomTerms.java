package org.sandtable.system.tests.language;

import static org.sandtable.system.tests.language.Shape.Scalar.BOOL;
import static org.sandtable.system.tests.language.Shape.Scalar.BYTE;
import static org.sandtable.system.tests.language.Shape.Scalar.COLOUR;
import static org.sandtable.system.tests.language.Shape.Scalar.INT;
import static org.sandtable.system.tests.language.Shape.Scalar.SMALL;
import static org.sandtable.system.tests.language.Shape.Scalar.WORD;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.system.tests.language.Model.Fun;
import org.sandtable.system.tests.language.Model.Parameter;
import org.sandtable.system.tests.language.Model.Place;
import org.sandtable.system.tests.language.Model.Term;
import org.sandtable.system.tests.language.Shape.Scalar;

/** Makes well-typed expressions from the variables and functions in scope. */
final class RandomTerms {
    static final List<String> OPERATORS = List.of("+", "+", "-", "-", "*", "/", "%", "&", "|", "^", "<<", ">>");

    private static final List<String> RELATIONS = List.of("==", "!=", "<", "<=", ">", ">=");
    private static final List<Integer> EDGES =
            List.of(0, 1, 1, 2, 3, 4, 7, 8, 10, 11, 15, 16, 23, 127, 128, 255, 256, 0x7FFF, 0x8000, -256, -2, -1);

    /** Roughly how many statements one call may run, so that loops and calls cannot multiply without end. */
    private static final int MOST_COST = 400;

    final List<Place> scope = new ArrayList<>();
    final List<Fun> functions = new ArrayList<>();

    /** How often the code being made may run in one call of its function. */
    int turns = 1;

    int cost;

    private final Random random;
    private final Model model;

    RandomTerms(Random random, Model model) {
        this.random = random;
        this.model = model;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    int number(Scalar type) {
        return type.wrap(random.nextInt(4) == 0 ? random.nextInt() : pick(EDGES));
    }

    /** Anything that can be stored in that type, as it then is. */
    Term valueFor(Scalar type, int depth) {
        Term term = operandFor(type, depth);
        return new Term(term.text(), () -> type.wrap(term.get()));
    }

    /** Anything that mixes with that type, a bare number included. */
    Term operandFor(Scalar type, int depth) {
        if (random.nextInt(4) == 0) {
            return literal(type, number(type));
        }
        boolean narrower = Scalar.NUMBERS.contains(type) && random.nextInt(3) == 0;
        return term(narrower ? pick(List.of(BYTE, SMALL)) : type, depth);
    }

    /** What may stand to the right of the operator. The compiler refuses a divisor that it knows to be zero. */
    Term rightOf(String operator, Scalar type, int depth) {
        if (operator.equals("<<") || operator.equals(">>")) {
            return random.nextBoolean() ? literal(BYTE, random.nextInt(18)) : term(pick(Scalar.NUMBERS), depth);
        }
        if (!operator.equals("/") && !operator.equals("%")) {
            return operandFor(type, depth);
        }
        int constant = number(type);
        return constant != 0 && random.nextBoolean()
                ? literal(type, constant)
                : model.read(place(type == SMALL ? BYTE : type, true, depth));
    }

    Term term(Scalar type, int depth) {
        if (type == SMALL) {
            return depth <= 0 ? term(BYTE, 0) : arithmetic(type, depth - 1);
        }
        int choice = depth <= 0 ? 0 : random.nextInt(12);
        Optional<Fun> callee = choice == 2 || choice == 3 ? callee(Optional.of(type)) : Optional.empty();
        if (callee.isPresent()) {
            return call(callee.get(), depth - 1);
        }
        if (choice < 3) {
            return model.read(place(type, false, depth - 1));
        }
        if (choice == 4) {
            return choice(type, depth - 1);
        }
        if (type == BOOL) {
            return choice < 8 ? logic(depth - 1) : comparison(depth - 1);
        }
        return choice == 5 || type == BYTE || type == COLOUR
                ? conversion(type, depth - 1)
                : arithmetic(type, depth - 1);
    }

    private static Term literal(Scalar type, int value) {
        return new Term(type.literal(value), () -> value);
    }

    private Term arithmetic(Scalar type, int depth) {
        Term typed = term(type, depth);
        if (random.nextInt(10) == 0) {
            boolean negates = random.nextBoolean();
            return new Term(
                    (negates ? "(-" : "(~") + typed.text() + ")",
                    () -> type.wrap(negates ? -typed.get() : ~typed.get()));
        }
        String operator = pick(OPERATORS);
        if (random.nextInt(4) == 0 && "+-*&|^".contains(operator)) {
            return binary(operandFor(type, depth), operator, typed, type);
        }
        return binary(typed, operator, rightOf(operator, type, depth), type);
    }

    static Term binary(Term left, String operator, Term right, Scalar domain) {
        return new Term(
                "(" + left.text() + " " + operator + " " + right.text() + ")",
                () -> Model.apply(operator, domain, left.get(), right.get()));
    }

    private Term comparison(int depth) {
        Scalar type = pick(List.of(BYTE, BYTE, SMALL, WORD, INT, INT, COLOUR));
        Term typed = term(type, depth);
        Term other = operandFor(type, depth);
        Scalar domain = type == WORD ? WORD : INT;
        return random.nextInt(4) == 0
                ? binary(other, pick(RELATIONS), typed, domain)
                : binary(typed, pick(RELATIONS), other, domain);
    }

    private Term logic(int depth) {
        Term left = term(BOOL, depth);
        if (random.nextInt(4) == 0) {
            return new Term("(not " + left.text() + ")", () -> 1 - left.get());
        }
        Term right = term(BOOL, depth);
        int decisive = random.nextInt(2);
        return new Term(
                "(" + left.text() + (decisive == 1 ? " or " : " and ") + right.text() + ")",
                () -> left.get() == decisive ? decisive : right.get());
    }

    private Term choice(Scalar type, int depth) {
        Term condition = term(BOOL, depth + 1);
        Term then = term(type, depth);
        Term otherwise = term(type, depth);
        return new Term(
                "(if %s then %s else %s)".formatted(condition.text(), then.text(), otherwise.text()),
                () -> condition.get() != 0 ? then.get() : otherwise.get());
    }

    private Term conversion(Scalar type, int depth) {
        Term operand = type == COLOUR ? upToThree(depth) : term(pick(List.of(Scalar.values())), depth + 1);
        return convert(type, operand);
    }

    static Term convert(Scalar type, Term operand) {
        return new Term(type.spelling() + "(" + operand.text() + ")", () -> type.wrap(operand.get()));
    }

    Term upToThree(int depth) {
        return binary(term(BYTE, depth), "&", literal(BYTE, 3), INT);
    }

    /** A function with this result, or with any if none is named, that is cheap enough to call here. */
    Optional<Fun> callee(Optional<Scalar> result) {
        List<Fun> fitting = functions.stream()
                .filter(function -> result.isEmpty() || function.result().equals(result))
                .filter(function -> cost + turns * function.cost() < MOST_COST)
                .toList();
        return fitting.isEmpty() ? Optional.empty() : Optional.of(pick(fitting));
    }

    Term call(Fun function, int depth) {
        cost += turns * function.cost();
        var arguments = new ArrayList<Term>();
        for (Parameter parameter : function.parameters()) {
            if (parameter.isValue()) {
                arguments.add(valueFor((Scalar) parameter.shape(), depth));
            } else {
                Place place = place(parameter.shape(), parameter.ref(), depth);
                arguments.add(new Term(place.text(), place.address()));
            }
        }
        return new Term(
                arguments.stream().map(Term::text).collect(Collectors.joining(", ", function.name() + "(", ")")),
                () -> function.body().run(arguments.stream().mapToInt(Term::get).toArray()));
    }

    /** There is a global of every shape, so there always is one. Locals come later, and are favoured. */
    Place place(Shape shape, boolean writable, int depth) {
        List<Place> roots = scope.stream()
                .filter(root -> (root.writable() || !writable) && holds(root.shape(), shape))
                .toList();
        int favoured = random.nextBoolean() ? Math.max(0, roots.size() - 3) : 0;
        Place place = pick(roots.subList(favoured, roots.size()));
        while (!place.shape().equals(shape)) {
            place = place.shape() instanceof Shape.Row row ? element(place, row, depth) : field(place, shape);
        }
        return place;
    }

    private static boolean holds(Shape whole, Shape part) {
        return whole.equals(part)
                || whole instanceof Shape.Row row && holds(row.element(), part)
                || whole instanceof Shape.Struct struct
                        && struct.fields().stream().anyMatch(field -> holds(field, part));
    }

    private Place field(Place whole, Shape wanted) {
        var struct = (Shape.Struct) whole.shape();
        int field = pick(IntStream.range(0, struct.fields().size())
                .filter(each -> holds(struct.fields().get(each), wanted))
                .boxed()
                .toList());
        int offset = struct.offset(field);
        return new Place(
                whole.text() + ".m" + field,
                struct.fields().get(field),
                whole.writable(),
                () -> whole.address().getAsInt() + offset);
    }

    private Place element(Place whole, Shape.Row row, int depth) {
        Term index = index(row.length(), depth);
        int size = row.element().cells().size();
        return new Place(whole.text() + "[" + index.text() + "]", row.element(), whole.writable(), () -> {
            int start = whole.address().getAsInt();
            int place = index.get();
            if (place < 0 || place >= row.length()) {
                throw new Model.OutOfBounds();
            }
            return start + place * size;
        });
    }

    /** Now and then it may lie outside. */
    private Term index(int length, int depth) {
        if (depth < 0 || random.nextInt(3) == 0) {
            return literal(BYTE, random.nextInt(length));
        }
        if (random.nextInt(150) == 0) {
            return binary(model.read(place(INT, true, -1)), "%", literal(BYTE, length + 1), INT);
        }
        Scalar type = pick(List.of(BYTE, BYTE, WORD));
        if (random.nextInt(3) == 0) {
            return binary(literal(BYTE, length - 1), "-", binary(term(type, depth), "&", literal(BYTE, 1), type), type);
        }
        return binary(term(type, depth), "%", literal(BYTE, length), type);
    }
}
