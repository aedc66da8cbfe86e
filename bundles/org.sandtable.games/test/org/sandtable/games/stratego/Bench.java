package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.games.BuiltIns;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Value;

/** The rules on the JVM, driven through {@code bench.orders}. A unit is written as its side and symbol: r10, bF. */
final class Bench {
    /** In place of an opponent's name: the test plays that side. */
    static final String PERSON = "";

    static final String UNDECIDED = "undecided";

    private static final Path DRIVER =
            Scenarios.ROOT.resolve("bundles/org.sandtable.games/test/org/sandtable/games/stratego/bench.orders");
    private static final List<String> SYMBOLS =
            List.of("?", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "B", "F");
    private static final Set<Mark.Kind> MARKS = Set.of(Mark.Kind.EVENT, Mark.Kind.CONSIDER, Mark.Kind.BELIEVE);
    private static final Map<Build, Jvm> COMPILED = new HashMap<>();

    private record Build(Seating seating, List<String> sources) {}

    private record Event(String name, List<Object> values) {}

    private final StrategoScenario scenario;
    private final Execution execution;
    private final List<Event> log = new ArrayList<>();
    private final List<List<Object>> answers = new ArrayList<>();
    private final List<PassedMark> thoughts = new ArrayList<>();

    private Bench(StrategoScenario scenario, Build build) {
        this.scenario = scenario;
        try {
            execution = COMPILED.computeIfAbsent(build, Bench::compile)
                    .link(RulesGivens.of(scenario))
                    .start();
        } catch (LinkException e) {
            throw new AssertionError(e);
        }
        execution.listen(MARKS, this::hear);
    }

    static Bench forPeople(StrategoScenario scenario) {
        return forOpponents(scenario, PERSON, PERSON);
    }

    /** @param sources the texts of opponents that are not built in */
    static Bench forOpponents(StrategoScenario scenario, String blue, String red, String... sources) {
        return new Bench(scenario, new Build(new Seating(seat(blue), seat(red)), List.of(sources)));
    }

    private static Optional<String> seat(String opponent) {
        return opponent.equals(PERSON) ? Optional.empty() : Optional.of(opponent);
    }

    private static Jvm compile(Build build) {
        try {
            var driver = SourceText.read(DRIVER);
            var own = new ArrayList<SourceText>();
            for (String source : build.sources()) {
                own.add(SourceText.of(Path.of("own.orders"), source));
            }
            var builtIn = new BuiltIns("stratego");
            var modules = ModuleSet.load(own, name -> name.equals("bench") ? Optional.of(driver) : builtIn.find(name));
            var entryPoints = Pattern.compile("(?m)^fun (\\w+)")
                    .matcher(driver.text())
                    .results()
                    .map(found -> "bench." + found.group(1))
                    .toList();
            return Jvm.compile(Compiler.compile(modules, entryPoints, build.seating()), MARKS);
        } catch (SourceException | CompileException | LinkException e) {
            throw new AssertionError(e);
        }
    }

    private void hear(PassedMark mark) {
        if (mark.kind() != Mark.Kind.EVENT) {
            thoughts.add(mark);
            return;
        }
        List<Object> values = decode(mark);
        if (mark.label().endsWith("Answer")) {
            answers.add(values);
        } else {
            log.add(new Event(mark.label(), values));
        }
    }

    private static List<Object> decode(PassedMark mark) {
        return mark.operands().stream().map(Bench::decode).toList();
    }

    private static Object decode(PassedMark.Operand operand) {
        int number = (int) ((Value.Scalar) operand.value()).number();
        if (operand.type().resolved() instanceof EnumType enumeration) {
            return enumeration.literals().get(number);
        }
        return operand.type().spelling().equals("Square") ? Squares.decode(number) : number;
    }

    private static int encode(Object argument) {
        if (argument instanceof Square square) {
            return Squares.encode(square);
        }
        if (argument instanceof Rank rank) {
            return SYMBOLS.indexOf(Ranks.symbol(rank));
        }
        return argument instanceof Side side ? side.getValue() : (Integer) argument;
    }

    static Square at(int column, int row) {
        return new Square(column, row);
    }

    static String words(List<Object> values) {
        return values.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Calls a function of the driver with numbers, sides, squares and ranks. */
    int call(String function, Object... arguments) {
        answers.clear();
        thoughts.clear();
        try {
            return execution.call(
                    "bench." + function,
                    Stream.of(arguments).mapToInt(Bench::encode).toArray());
        } catch (Fault fault) {
            throw new AssertionError(fault.position() + ": " + fault.getMessage(), fault);
        }
    }

    boolean test(String function, Object... arguments) {
        return call(function, arguments) != 0;
    }

    /** The answers that a function of the driver emits. */
    List<String> ask(String function, Object... arguments) {
        call(function, arguments);
        return answers.stream().map(Bench::words).toList();
    }

    /** What an opponent considered, or believed, during the last call. */
    List<String> thoughts(Mark.Kind kind) {
        return thoughts.stream()
                .filter(mark -> mark.kind() == kind)
                .map(mark -> words(decode(mark)) + " " + mark.label())
                .toList();
    }

    /** Starts on an empty board. */
    Bench reset(int seed) {
        log.clear();
        call("reset", seed);
        return this;
    }

    /** Starts in mid-battle, from the top rows of a board on which no unit has moved yet. */
    Bench stage(Side toMove, String... rows) {
        reset(1).call("clearStage");
        for (int row = 0; row < rows.length; row++) {
            String[] units = rows[row].split(" +");
            for (int column = 0; column < units.length; column++) {
                String unit = units[column];
                if (unit.length() > 1) {
                    Side side = unit.startsWith("r") ? Side.RED : Side.BLUE;
                    call("stage", side, at(column + 1, row + 1), SYMBOLS.indexOf(unit.substring(1)));
                }
            }
        }
        call("raiseCurtain", toMove);
        return this;
    }

    /** Plays until the game ends or the turns run out, and gives the outcome and its cause, or {@link #UNDECIDED}. */
    String playMatch(int seed, int turns) {
        log.clear();
        call("beginMatch", seed);
        int moves = 0;
        while (moves < 2 * turns && test("playOn")) {
            moves++;
        }
        return events("gameEnds").stream().map(Bench::words).findFirst().orElse(UNDECIDED);
    }

    /** Tries a move, and gives its fault. */
    String attempt(Square from, Square to) {
        boolean made = test("play", from, to);
        String fault = words(answers.get(0));
        assertThat(made).isEqualTo(fault.equals("legal"));
        return fault;
    }

    Bench play(Square from, Square to) {
        assertThat(attempt(from, to)).isEqualTo("legal");
        return this;
    }

    /** Every event of this game. */
    List<String> log() {
        return log.stream()
                .map(event -> event.name() + " " + words(event.values()))
                .toList();
    }

    List<List<Object>> events(String name) {
        return log.stream()
                .filter(event -> event.name().equals(name))
                .map(Event::values)
                .toList();
    }

    List<Object> latest(String name) {
        List<List<Object>> events = events(name);
        return events.get(events.size() - 1);
    }

    Map<Square, Rank> army(Side side) {
        var army = new LinkedHashMap<Square, Rank>();
        for (Square square : scenario.squares()) {
            String[] content = ask("inspect", square).get(0).split(" ");
            if (content[0].equals(side + "Unit")) {
                army.put(square, Rank.get(content[1]));
            }
        }
        return army;
    }

    /** A full stop for an empty square. */
    String unitAt(Square square) {
        String[] content = ask("inspect", square).get(0).split(" ");
        return content[0].endsWith("Unit") ? content[0].charAt(0) + Ranks.symbol(Rank.get(content[1])) : ".";
    }

    List<String> diagram() {
        return scenario.squares().stream().map(this::unitAt).toList();
    }
}
