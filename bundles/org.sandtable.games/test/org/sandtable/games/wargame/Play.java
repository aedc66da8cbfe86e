package org.sandtable.games.wargame;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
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
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.orders.Library;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.types.Alias;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Value;

/** A game on the JVM, driven through {@code player.orders}. What has happened is read back as lines of text. */
final class Play {
    enum Face {
        UNSEEN,
        FLIP_SIDE,
        FACE_UP
    }

    private static final Path PLAYER = Path.of(
            System.getProperty("sandtable.root"),
            "bundles/org.sandtable.games/test/org/sandtable/games/wargame/player.orders");
    private static final Pattern FUNCTION = Pattern.compile("fun (\\w+)");
    private static final Map<Seating, Jvm> COMPILED = new ConcurrentHashMap<>();

    private final Execution execution;
    private final List<PassedMark> marks = new ArrayList<>();

    private Play(Jvm program, WargameScenario scenario) {
        try {
            execution = program.link(WargameGivens.of(scenario)).start();
        } catch (LinkException e) {
            throw new AssertionError(e);
        }
        execution.listen(Set.of(Mark.Kind.EVENT, Mark.Kind.CONSIDER), marks::add);
    }

    static Play byPeople(WargameScenario scenario) {
        return seated(Seating.EMPTY, scenario);
    }

    static Play againstClassic(WargameScenario scenario) {
        return seated(asRed("classic"), scenario);
    }

    static Play againstGeneral(WargameScenario scenario) {
        return seated(asRed("general"), scenario);
    }

    static Play between(String blue, String red, WargameScenario scenario) {
        return seated(Seating.of(blue, red), scenario);
    }

    /** Red is the opponent that has this name and source. */
    static Play against(WargameScenario scenario, String name, String source) throws SourceException {
        return new Play(compile(asRed(name), List.of(SourceText.of(Path.of(name + ".orders"), source))), scenario);
    }

    private static Seating asRed(String opponent) {
        return new Seating(Optional.empty(), Optional.of(opponent));
    }

    private static Play seated(Seating seating, WargameScenario scenario) {
        return new Play(COMPILED.computeIfAbsent(seating, key -> compile(key, List.of())), scenario);
    }

    private static Jvm compile(Seating seating, List<SourceText> own) {
        try {
            SourceText player = SourceText.read(PLAYER);
            var entryPoints = FUNCTION.matcher(player.text())
                    .results()
                    .map(function -> "player." + function.group(1))
                    .toList();
            Library library = name -> name.equals("player") ? Optional.of(player) : new BuiltIns("wargame").find(name);
            var program = Compiler.compile(ModuleSet.load(own, library), entryPoints, seating);
            return Jvm.compile(program, Set.of(Mark.Kind.CONSIDER));
        } catch (SourceException | CompileException | LinkException e) {
            throw new AssertionError(e);
        }
    }

    static Square at(int column, int row) {
        return new Square(column, row);
    }

    static int blue(int number) {
        return WargameGivens.unitId(Side.BLUE, number);
    }

    static int red(int number) {
        return WargameGivens.unitId(Side.RED, number);
    }

    /** Begins a game, and goes on to its first movement phase. */
    Play start(int seed, boolean twoPlayers) {
        return forgetLog().order("start", seed, twoPlayers ? 1 : 0);
    }

    /** People pass until that movement phase. */
    Play skipTo(int turn, Side side) {
        return order("skipTo", turn, side.getValue());
    }

    Play toCombat() {
        return order("toCombat");
    }

    /** Plays out what is left of the side's turn. */
    Play resolve() {
        return order("resolve");
    }

    Play playSides(int count) {
        for (int i = 0; i < count; i++) {
            order("playOneSide");
        }
        return this;
    }

    /** A whole move, which tries every step even after a refusal. */
    Play move(int unit, Square... steps) {
        pickUp(unit);
        Stream.of(steps).forEach(this::step);
        return putDown();
    }

    Play pickUp(int unit) {
        return order("pickUp", unit);
    }

    Play step(Square square) {
        return order("step", WargameSquares.encode(square));
    }

    Play mend(Square square) {
        return order("mend", WargameSquares.encode(square));
    }

    Play putDown() {
        return order("putDown");
    }

    Play aim(int unit, Square square) {
        return order("fireAt", unit, WargameSquares.encode(square));
    }

    Play concede(Side side) {
        return order("giveUp", side.getValue());
    }

    Play reveal(boolean wanted) {
        return order("reveal", wanted ? 1 : 0);
    }

    Play save() {
        return order("saveGame");
    }

    byte[] savedBytes() {
        return execution.globals().readBytes("player.saved");
    }

    Play spoilFingerprint() {
        return order("spoilFingerprint");
    }

    boolean resume() {
        return ask("resumeGame") != 0;
    }

    boolean isOnMap(int unit) {
        return ask("squareOf", unit) != WargameSquares.NOWHERE;
    }

    Square squareOf(int unit) {
        return WargameSquares.decode(ask("squareOf", unit)).orElseThrow();
    }

    int strengthOf(int unit) {
        return ask("strengthLeft", unit);
    }

    /** How a unit looks to its enemy. */
    Face faceOf(int unit) {
        return Face.values()[ask("faceShown", unit)];
    }

    boolean isOffered(int unit) {
        return ask("isOffered", unit) != 0;
    }

    int offeredAfter(int unit) {
        return ask("offeredAfter", unit);
    }

    boolean isHalted() {
        return ask("isHalted") != 0;
    }

    int terrainAt(Square square) {
        return ask("terrainAt", WargameSquares.encode(square));
    }

    int occupantOf(Square square) {
        return ask("occupantOf", WargameSquares.encode(square));
    }

    int turn() {
        return ask("turnNow");
    }

    /** Long runs are quicker for not listening to what the opponents weigh. */
    Play withoutReasons() {
        execution.listen(Set.of(Mark.Kind.EVENT), marks::add);
        return this;
    }

    Play forgetLog() {
        marks.clear();
        return this;
    }

    /** A line for each event of this name, with the values of these fields, or else of all. */
    List<String> log(String event, String... fields) {
        return marks(Mark.Kind.EVENT)
                .filter(mark -> mark.label().equals(event))
                .map(mark -> fields.length == 0
                        ? text(mark.operands().stream())
                        : text(Stream.of(fields)
                                .map(field -> mark.operand(field).orElseThrow())))
                .toList();
    }

    List<String> refusals() {
        return log("refused", "reason");
    }

    List<String> eventNames() {
        return marks(Mark.Kind.EVENT).map(PassedMark::label).toList();
    }

    List<String> wholeLog() {
        return lines(Mark.Kind.EVENT);
    }

    /** From, to, score and reason of each move that an opponent has weighed. */
    List<String> considered() {
        return lines(Mark.Kind.CONSIDER);
    }

    List<String> reasons() {
        return marks(Mark.Kind.CONSIDER).map(PassedMark::reason).toList();
    }

    private List<String> lines(Mark.Kind kind) {
        return marks(kind)
                .map(mark -> text(mark.operands().stream()) + " " + mark.label())
                .toList();
    }

    private Stream<PassedMark> marks(Mark.Kind kind) {
        return marks.stream().filter(mark -> mark.kind() == kind);
    }

    private static String text(Stream<PassedMark.Operand> operands) {
        return operands.map(Play::text).collect(joining(" "));
    }

    private static String text(PassedMark.Operand operand) {
        if (operand.value() instanceof Value.Text words) {
            return words.text();
        }
        int number = (int) ((Value.Scalar) operand.value()).number();
        if (operand.type() instanceof Alias alias && alias.spelling().equals("Square")) {
            return WargameSquares.decode(number).map(Square::toString).orElse("nowhere");
        }
        return operand.type() instanceof EnumType names ? names.literals().get(number) : Integer.toString(number);
    }

    private Play order(String function, int... arguments) {
        ask(function, arguments);
        return this;
    }

    private int ask(String function, int... arguments) {
        try {
            return execution.call("player." + function, arguments);
        } catch (Fault fault) {
            throw new AssertionError(fault.position() + ": " + fault.getMessage(), fault);
        }
    }
}
