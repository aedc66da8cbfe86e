package org.sandtable.system.tests.language;

import static org.sandtable.system.tests.language.Shape.Scalar.WORD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.system.tests.language.Model.Fun;
import org.sandtable.system.tests.language.Model.Parameter;
import org.sandtable.system.tests.language.Model.Place;
import org.sandtable.system.tests.language.RandomStatements.Statement;
import org.sandtable.system.tests.language.Shape.Scalar;

/**
 * A seeded, well-typed program that ends, and what it must do. {@code play} takes a word and gives one, and
 * {@code show} emits every global.
 */
final class RandomOrders {
    private final Random random;
    private final Model model = new Model();
    private final RandomTerms terms;
    private final StringBuilder text = new StringBuilder();
    private final List<Place> globals = new ArrayList<>();
    private final Fun play;

    RandomOrders(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        terms = new RandomTerms(random, model);
        text.append("enum Colour { c0, c1, c2, c3 }\n");
        text.append(Shape.PAIR.declaration() + "\n" + Shape.UNIT.declaration() + "\n");
        text.append("event seen(first: int, second: byte)\n");
        Stream.concat(Shape.AGGREGATES.stream(), Scalar.STORED.stream()).forEach(shape -> global(shape, true));
        Collections.shuffle(terms.scope, random);
        global(terms.pick(Shape.AGGREGATES), false);
        text.append(globals.stream()
                .map(global -> global.text() + ": " + global.shape().spelling())
                .collect(Collectors.joining(", ", "event state(", ")\n")));
        for (int left = 2 + random.nextInt(5); left > 0; left--) {
            Optional<Scalar> result = Optional.of(terms.pick(Scalar.STORED)).filter(type -> random.nextInt(6) > 0);
            terms.functions.add(function("f" + left, parameters(), result, random.nextInt(4)));
        }
        play = function("play", List.of(new Parameter(WORD, false)), Optional.of(WORD), 4 + random.nextInt(5));
        text.append(globals.stream()
                .map(Place::text)
                .collect(Collectors.joining(", ", "\nfun show() {\n    emit state(", ")\n}\n")));
    }

    /** All of the module but its heading. */
    String declarations() {
        return text.toString();
    }

    /** The events of a call of {@code play} and then one of {@code show}, and the result, unless it ends in a fault. */
    List<String> expected(int argument) {
        model.events.clear();
        try {
            int result = play.body().run(new int[] {argument});
            int[] state = globals.stream()
                    .map(model::contents)
                    .flatMapToInt(Arrays::stream)
                    .toArray();
            model.events.add("state " + Arrays.toString(state));
            model.events.add("result " + result);
        } catch (Model.OutOfBounds e) {
            model.events.add("fault");
        }
        return List.copyOf(model.events);
    }

    private void global(Shape shape, boolean writable) {
        Place place = model.variable("g" + globals.size(), shape, writable);
        text.append((writable ? "var " : "const ") + place.text() + ": " + shape.spelling());
        if (!writable || random.nextInt(5) > 0) {
            text.append(" = " + constant(shape, place.address().getAsInt()));
        }
        text.append("\n");
        globals.add(place);
        terms.scope.add(place);
    }

    private String constant(Shape shape, int address) {
        if (shape instanceof Shape.Row row) {
            return IntStream.range(0, row.length())
                    .mapToObj(i -> constant(
                            row.element(), address + i * row.element().cells().size()))
                    .collect(Collectors.joining(", ", "[", "]"));
        }
        if (shape instanceof Shape.Struct struct) {
            return IntStream.range(0, struct.fields().size())
                    .mapToObj(i -> "m" + i + ": " + constant(struct.fields().get(i), address + struct.offset(i)))
                    .collect(Collectors.joining(", ", struct.spelling() + "(", ")"));
        }
        var type = (Scalar) shape;
        model.cells[address] = terms.number(type);
        return type.literal(model.cells[address]);
    }

    private List<Parameter> parameters() {
        var parameters = new ArrayList<Parameter>();
        for (int left = random.nextInt(random.nextInt(8) == 0 ? 9 : 4); left > 0; left--) {
            Shape shape = random.nextInt(4) == 0 ? terms.pick(Shape.AGGREGATES) : terms.pick(Scalar.STORED);
            parameters.add(new Parameter(shape, random.nextInt(3) == 0));
        }
        return parameters;
    }

    private Fun function(String name, List<Parameter> parameters, Optional<Scalar> result, int length) {
        int[] cells = new int[parameters.size()];
        var heading = new StringJoiner(", ", "\nfun " + name + "(", ")");
        for (int i = 0; i < cells.length; i++) {
            Parameter parameter = parameters.get(i);
            int cell = model.cell();
            cells[i] = cell;
            IntSupplier address = () -> parameter.isValue() ? cell : model.cells[cell];
            terms.scope.add(new Place("p" + i, parameter.shape(), parameter.ref(), address));
            heading.add((parameter.ref() ? "ref p" : "p") + i + ": "
                    + parameter.shape().spelling());
        }
        terms.cost = 1;
        var statements = new RandomStatements(random, model, terms, result);
        Statement body = statements.body(length);
        terms.scope.subList(globals.size(), terms.scope.size()).clear();
        text.append(heading + result.map(type -> ": " + type.spelling()).orElse("") + " " + body.text() + "\n");
        return new Fun(name, parameters, result, terms.cost, arguments -> {
            for (int i = 0; i < cells.length; i++) {
                model.cells[cells[i]] = arguments[i];
            }
            body.action().get();
            return statements.result();
        });
    }
}
