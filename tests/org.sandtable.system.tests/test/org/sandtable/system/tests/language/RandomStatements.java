package org.sandtable.system.tests.language;

import static org.sandtable.system.tests.language.Shape.Scalar.BOOL;
import static org.sandtable.system.tests.language.Shape.Scalar.BYTE;
import static org.sandtable.system.tests.language.Shape.Scalar.INT;
import static org.sandtable.system.tests.language.Shape.Scalar.WORD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.system.tests.language.Model.Fun;
import org.sandtable.system.tests.language.Model.Place;
import org.sandtable.system.tests.language.Model.Term;
import org.sandtable.system.tests.language.Shape.Scalar;

/** Makes the statements of one function. */
final class RandomStatements {
    enum Flow {
        NEXT,
        BREAK,
        CONTINUE,
        RETURN
    }

    record Statement(String text, Supplier<Flow> action) {}

    private static final int DEPTH = 2;
    private static final int MOST_TURNS = 4;

    private final Random random;
    private final Model model;
    private final RandomTerms terms;
    private final Optional<Scalar> resultType;
    private int names;
    private int result;

    RandomStatements(Random random, Model model, RandomTerms terms, Optional<Scalar> resultType) {
        this.random = random;
        this.model = model;
        this.terms = terms;
        this.resultType = resultType;
    }

    /** What the last {@code return} gave. */
    int result() {
        return result;
    }

    Statement body(int length) {
        return block(length, 2, () -> List.of(leave()));
    }

    private Statement block(int nesting) {
        return block(1 + random.nextInt(3), nesting, () -> switch (random.nextInt(12)) {
            case 0 -> List.of(leave());
            case 1, 2 -> terms.turns > 1 ? List.of(new Statement("break", () -> Flow.BREAK)) : List.of();
            case 3, 4 -> terms.turns > 1 ? List.of(new Statement("continue", () -> Flow.CONTINUE)) : List.of();
            default -> List.of();
        });
    }

    private Statement block(int length, int nesting, Supplier<List<Statement>> ending) {
        int outer = terms.scope.size();
        var statements = new ArrayList<Statement>();
        for (int i = 0; i < length; i++) {
            statements.add(statement(nesting));
        }
        statements.addAll(ending.get());
        terms.scope.subList(outer, terms.scope.size()).clear();
        String text = statements.stream().map(each -> each.text().indent(4)).collect(Collectors.joining());
        return new Statement("{\n" + text + "}", () -> {
            Flow flow = Flow.NEXT;
            for (int i = 0; i < statements.size() && flow == Flow.NEXT; i++) {
                flow = statements.get(i).action().get();
            }
            return flow;
        });
    }

    private Statement statement(int nesting) {
        terms.cost += terms.turns;
        return switch (random.nextInt(nesting > 0 ? 21 : 15)) {
            case 0, 1, 2 -> assignment();
            case 3, 4, 5 -> compoundAssignment();
            case 6 -> wholeAssignment();
            case 7, 8, 9 -> declaration();
            case 10 -> reference();
            case 11, 12 -> terms.callee(Optional.empty()).map(this::call).orElseGet(this::assignment);
            case 13, 14 -> emit();
            case 15, 16 -> choice(nesting - 1);
            case 17 -> when(nesting - 1);
            case 18 -> countingLoop(nesting - 1);
            case 19 -> elementLoop(nesting - 1);
            default -> whileLoop(nesting - 1);
        };
    }

    private static Statement simple(String text, Runnable action) {
        return new Statement(text, () -> {
            action.run();
            return Flow.NEXT;
        });
    }

    private Statement leave() {
        Optional<Term> value = resultType.map(type -> terms.valueFor(type, DEPTH));
        return new Statement("return" + value.map(term -> " " + term.text()).orElse(""), () -> {
            result = value.map(Term::get).orElse(0);
            return Flow.RETURN;
        });
    }

    private Statement store(String start, Place place, Term value) {
        return simple(
                start + " = " + value.text(), () -> model.cells[place.address().getAsInt()] = value.get());
    }

    private Statement assignment() {
        Scalar type = terms.pick(Scalar.STORED);
        Place place = terms.place(type, true, 1);
        return store(place.text(), place, terms.valueFor(type, DEPTH + 1));
    }

    private Statement compoundAssignment() {
        Scalar type = terms.pick(List.of(BYTE, WORD, INT));
        Place place = terms.place(type, true, 1);
        String operator = terms.pick(RandomTerms.OPERATORS);
        Term value = terms.rightOf(operator, type, DEPTH);
        return simple(place.text() + " " + operator + "= " + value.text(), () -> {
            int address = place.address().getAsInt();
            int old = model.cells[address];
            model.cells[address] = type.wrap(Model.apply(operator, type == WORD ? WORD : INT, old, value.get()));
        });
    }

    private Statement wholeAssignment() {
        Place place = terms.place(terms.pick(Shape.AGGREGATES), true, 1);
        return fill(place.text(), place);
    }

    /** Copies a record or an array, or builds one, in which case all its parts are worked out before it changes. */
    private Statement fill(String start, Place place) {
        var parts = new ArrayList<Supplier<int[]>>();
        String text = whole(place.shape(), parts);
        return simple(start + " = " + text, () -> {
            int address = place.address().getAsInt();
            int[] cells = parts.stream()
                    .map(Supplier::get)
                    .flatMapToInt(Arrays::stream)
                    .toArray();
            System.arraycopy(cells, 0, model.cells, address, cells.length);
        });
    }

    private String whole(Shape shape, List<Supplier<int[]>> parts) {
        if (shape instanceof Scalar type) {
            Term value = terms.valueFor(type, 1);
            parts.add(() -> new int[] {value.get()});
            return value.text();
        }
        if (random.nextInt(3) > 0) {
            Place source = terms.place(shape, false, 1);
            parts.add(() -> model.contents(source));
            return source.text();
        }
        if (shape instanceof Shape.Row row) {
            return IntStream.range(0, row.length())
                    .mapToObj(i -> whole(row.element(), parts))
                    .collect(Collectors.joining(", ", "[", "]"));
        }
        var struct = (Shape.Struct) shape;
        var text = new StringJoiner(", ", struct.spelling() + "(", ")");
        for (int i = 0; i < struct.fields().size(); i++) {
            Shape field = struct.fields().get(i);
            if (random.nextInt(4) == 0) {
                parts.add(() -> new int[field.cells().size()]);
            } else {
                text.add("m" + i + ": " + whole(field, parts));
            }
        }
        return text.toString();
    }

    private Statement declaration() {
        Shape shape = random.nextInt(5) == 0 ? terms.pick(Shape.AGGREGATES) : terms.pick(Scalar.STORED);
        Place place = model.variable("v" + names++, shape, random.nextInt(3) > 0);
        String start = (place.writable() ? "var " : "let ") + place.text() + ": " + shape.spelling();
        int address = place.address().getAsInt();
        Statement statement;
        if (place.writable() && random.nextInt(4) == 0) {
            statement = simple(
                    start,
                    () -> Arrays.fill(
                            model.cells, address, address + shape.cells().size(), 0));
        } else {
            statement = shape instanceof Scalar type
                    ? store(start, place, terms.valueFor(type, DEPTH))
                    : fill(start, place);
        }
        terms.scope.add(place);
        return statement;
    }

    private Statement reference() {
        Shape shape = random.nextBoolean() ? terms.pick(Shape.AGGREGATES) : terms.pick(Scalar.STORED);
        Place place = terms.place(shape, true, 1);
        int cell = model.cell();
        String name = "r" + names++;
        terms.scope.add(new Place(name, shape, true, () -> model.cells[cell]));
        return simple(
                "ref " + name + " = " + place.text(),
                () -> model.cells[cell] = place.address().getAsInt());
    }

    private Statement call(Fun function) {
        Term call = terms.call(function, DEPTH);
        return simple(call.text(), call::get);
    }

    private Statement emit() {
        Term first = terms.valueFor(INT, DEPTH);
        Term second = terms.valueFor(BYTE, DEPTH);
        return simple(
                "emit seen(" + first.text() + ", " + second.text() + ")",
                () -> model.events.add("seen " + List.of(first.get(), second.get())));
    }

    private Statement choice(int nesting) {
        Term condition = terms.term(BOOL, DEPTH + 1);
        Statement then = block(nesting);
        Statement otherwise = otherwise(nesting, " else ");
        return new Statement(
                "if " + condition.text() + " " + then.text() + otherwise.text(),
                () -> (condition.get() != 0 ? then : otherwise).action().get());
    }

    private Statement otherwise(int nesting, String start) {
        if (random.nextBoolean()) {
            return new Statement("", () -> Flow.NEXT);
        }
        Statement block = block(nesting);
        return new Statement(start + block.text(), block.action());
    }

    private Statement when(int nesting) {
        Scalar type = terms.pick(List.of(BYTE, WORD, INT));
        Term subject = terms.term(type, DEPTH);
        int[] ends = IntStream.generate(() -> terms.number(type))
                .distinct()
                .limit(5)
                .sorted()
                .toArray();
        Statement first = block(nesting);
        Statement second = block(nesting);
        Statement otherwise = otherwise(nesting, "else ");
        String cases = "%d, %d..%d %s\n%d..%d %s\n%s"
                .formatted(ends[0], ends[3], ends[4], first.text(), ends[1], ends[2], second.text(), otherwise.text());
        return new Statement("when " + subject.text() + " {\n" + cases.indent(4) + "}", () -> {
            int value = subject.get();
            if (value == ends[0] || value >= ends[3] && value <= ends[4]) {
                return first.action().get();
            }
            return (value >= ends[1] && value <= ends[2] ? second : otherwise)
                    .action()
                    .get();
        });
    }

    /** Its bounds lie close together, and often at an end of their type. */
    private Statement countingLoop(int nesting) {
        Scalar type = terms.pick(List.of(BYTE, BYTE, WORD, INT));
        int base = terms.pick(List.of(0, 0, type.min, type.max - 3, (type.min + type.max) / 2 - 1));
        var lowest = new Term(Integer.toString(base), () -> base);
        Supplier<Term> bound =
                () -> RandomTerms.convert(type, RandomTerms.binary(lowest, "+", terms.upToThree(1), type));
        String direction = terms.pick(List.of("..", "..<", " downto "));
        int step = direction.equals(" downto ") ? -1 : 1;
        int start = step > 0 ? base : base + 3;
        Term from = random.nextBoolean() ? bound.get() : RandomTerms.convert(type, new Term("" + start, () -> start));
        Term to = bound.get();
        Place counter = model.variable("i" + names++, type, false);
        String heading = "for " + counter.text() + " in " + from.text() + direction + to.text();
        return loop(heading, counter, nesting, () -> {
            int first = from.get();
            int count = (to.get() - first) * step + (direction.equals("..<") ? 0 : 1);
            return turn -> {
                model.cells[counter.address().getAsInt()] = first + turn * step;
                return turn < count;
            };
        });
    }

    private Statement elementLoop(int nesting) {
        var row = (Shape.Row) terms.pick(
                Shape.AGGREGATES.stream().filter(Shape.Row.class::isInstance).toList());
        Place array = terms.place(row, false, 1);
        int cell = model.cell();
        boolean copies = row.element() instanceof Scalar;
        var element = new Place(
                "e" + names++, row.element(), !copies && array.writable(), () -> copies ? cell : model.cells[cell]);
        return loop("for " + element.text() + " in " + array.text(), element, nesting, () -> {
            int start = array.address().getAsInt();
            return turn -> {
                int address = start + turn * row.element().cells().size();
                model.cells[cell] = copies ? model.cells[address] : address;
                return turn < row.length();
            };
        });
    }

    private Statement whileLoop(int nesting) {
        Place left = model.variable("w" + names++, BYTE, false);
        Term condition = terms.term(BOOL, DEPTH);
        String heading =
                "var %1$s: byte = 3\nwhile %1$s > 0 and (%1$s > 1 or %2$s)".formatted(left.text(), condition.text());
        Statement loop = loop(heading, left, nesting, () -> turn -> {
            model.cells[left.address().getAsInt()] = 2 - turn;
            return turn < 2 || turn == 2 && condition.get() != 0;
        });
        return new Statement(loop.text().replaceFirst("\\{", "{\n    " + left.text() + " -= 1"), loop.action());
    }

    /** @param begin gives what prepares each turn, counted from 0, and tells whether it is taken */
    private Statement loop(String heading, Place counter, int nesting, Supplier<IntPredicate> begin) {
        terms.scope.add(counter);
        terms.turns *= MOST_TURNS;
        Statement body = block(nesting);
        terms.turns /= MOST_TURNS;
        terms.scope.remove(counter);
        return new Statement(heading + " " + body.text(), () -> {
            IntPredicate takes = begin.get();
            for (int turn = 0; takes.test(turn); turn++) {
                Flow flow = body.action().get();
                if (flow == Flow.BREAK || flow == Flow.RETURN) {
                    return flow == Flow.BREAK ? Flow.NEXT : flow;
                }
            }
            return Flow.NEXT;
        });
    }
}
