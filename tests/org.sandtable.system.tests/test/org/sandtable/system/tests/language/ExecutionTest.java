package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.jvm.JvmImage;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.MachineExecution;
import org.sandtable.orders.types.Value;

/** What a host sees of a program is the same on every back end. */
class ExecutionTest {
    private static final String GAME = """
            rules game
            import view
            enum Rank { spy, scout }
            record Unit { rank: Rank  strength: int  name: string }
            record State { turn: byte  score: word  balance: int[2] }
            var state = State(turn: 1, score: 0x1234, balance: [-2, 3])
            var leader = Unit(rank: scout, strength: -7, name: "NEY")
            event fight(at: Square, loss: int, odds: string, unit: Unit, won: bool)
            fun add(small: byte, signed: int): int {
                state.turn += 1
                return small + signed
            }
            fun attack(at: Square) {
                emit fight(at + 250, -at, if at > 5 then "2:1" else "1:1", leader, at > 5)
            }
            fun ask(side: byte) {
                seat side { think(3) }
            }
            """;

    private static final String VIEW = """
            module view
            type Square = byte
            opponent fun think(from: Square)
            """;

    private static final String THINKER = """
            opponent thinker
            import view
            var thoughts: byte
            fun think(from: Square) {
                var score = -from
                score *= 2
                consider(from, from + 1, score, "advances")
                consider(from, 0, 1, if score < 0 then "retreats" else "waits")
                believe(from, score, "is weak")
                thoughts += 1
            }
            """;

    private static final Sources SOURCES = new Sources(
            List.of("game.add", "game.attack", "game.ask"),
            new Seating(Optional.empty(), Optional.of("thinker")),
            GAME,
            VIEW,
            THINKER);

    @ParameterizedTest
    @EnumSource
    void argumentsAreCutToTheirTypesAndTheResultIsSixteenBits(BackEnd backEnd) throws Exception {
        assertThat(backEnd.start(SOURCES).call("game.add", 0x102, -3)).isEqualTo(0xFFFF);
    }

    @ParameterizedTest
    @EnumSource
    void anEventHasItsOperandsNamesTypesAndValues(BackEnd backEnd) throws Exception {
        Execution execution = backEnd.start(SOURCES);
        var events = new ArrayList<PassedMark>();
        execution.listen(Set.of(Mark.Kind.EVENT), events::add);

        execution.call("game.attack", 9);

        assertThat(events)
                .extracting(PassedMark::label, event -> event.position().line())
                .containsExactly(tuple("fight", 14));
        assertThat(events.get(0).operands())
                .extracting(PassedMark.Operand::name, operand -> operand.type().spelling(), PassedMark.Operand::value)
                .containsExactly(
                        tuple("at", "Square", new Value.Scalar(3)),
                        tuple("loss", "int", new Value.Scalar(-9)),
                        tuple("odds", "string", new Value.Text("2:1")),
                        tuple("unit", "Unit", unit(1, -7, "NEY")),
                        tuple("won", "bool", new Value.Scalar(1)));
    }

    @ParameterizedTest
    @EnumSource
    void aConstantReasonIsTheLabelAndAnyOtherAnOperand(BackEnd backEnd) throws Exception {
        Execution execution = backEnd.start(SOURCES);
        List<String> heard = Transcript.of(execution, Mark.Kind.CONSIDER, Mark.Kind.BELIEVE);

        execution.call("game.attack", 1);
        execution.call("game.ask", 1);

        assertThat(heard).containsExactly("advances [3, 4, -6]", " [3, 0, 1, retreats]", "is weak [3, -6]");
    }

    @ParameterizedTest
    @EnumSource
    void aReasonMayQuoteItsScore(BackEnd backEnd) throws Exception {
        Execution execution = backEnd.start(Sources.of("""
                module musing
                var doubt = -4
                fun run() {
                    consider(1, 2, doubt, "worth {score}")
                    consider(1, 2, 7, if doubt < 0 then "{score} at best" else "sure")
                    believe(1, 3, "has no {score}")
                }
                """));
        var reasons = new ArrayList<String>();
        execution.listen(Set.of(Mark.Kind.CONSIDER, Mark.Kind.BELIEVE), mark -> reasons.add(mark.reason()));

        execution.call("musing.run");

        assertThat(reasons).containsExactly("worth -4", "7 at best", "has no {score}");
    }

    @ParameterizedTest
    @EnumSource
    void anOpponentsVariablesCanBeReadAtEveryStatement(BackEnd backEnd) throws Exception {
        Execution execution = backEnd.start(SOURCES);
        var statements = new ArrayList<PassedMark>();
        execution.listen(Set.of(Mark.Kind.STATEMENT), statements::add);

        execution.call("game.ask", 1);

        assertThat(statements).extracting(mark -> mark.position().line()).containsExactly(5, 6, 7, 8, 9, 10);
        assertThat(statements.subList(1, 6))
                .map(mark -> mark.operand("score").orElseThrow().value())
                .isEqualTo(Stream.of(-3, -6, -6, -6, -6).map(Value.Scalar::new).toList());
    }

    @ParameterizedTest
    @EnumSource
    void anEmptySeatIsSkipped(BackEnd backEnd) throws Exception {
        Execution execution = backEnd.start(SOURCES);

        execution.call("game.ask", 0);
        execution.call("game.ask", 1);

        assertThat(execution.globals().read("red:thinker.thoughts")).isEqualTo(new Value.Scalar(1));
        assertThat(execution.globals().find("blue:thinker.thoughts")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aGlobalsBytesAreHighByteFirstWithWordsAtEvenOffsets(BackEnd backEnd) throws Exception {
        Execution execution = backEnd.start(SOURCES);
        Globals globals = execution.globals();
        assertThat(globals.readBytes("game.state")).containsExactly(1, 0, 0x12, 0x34, 0xFF, 0xFE, 0, 3);

        globals.writeBytes("game.state", new byte[] {8, 0, 0, 0, 0, 0, 0, 0});
        execution.call("game.add", 0, 0);

        assertThat(globals.readBytes("game.state")).containsExactly(9, 0, 0, 0, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @EnumSource
    void aValueCanBeWrittenIfTheProgramHoldsItsStrings(BackEnd backEnd) throws Exception {
        Globals globals = backEnd.start(SOURCES).globals();

        globals.write("game.leader", unit(0, -300, "1:1"));

        assertThatThrownBy(() -> globals.write("game.leader", unit(1, 1, "SOULT")))
                .hasMessageContaining("SOULT");
        assertThat(globals.read("game.leader")).isEqualTo(unit(0, -300, "1:1"));
    }

    @Test
    void copiesOfAJvmProgramShareNothing() throws Exception {
        JvmImage image = Jvm.compile(SOURCES.optimised()).link(new Givens());

        image.start().call("game.add", 0, 0);

        assertThat(image.start().globals().readBytes("game.state")).startsWith(1);
    }

    @Test
    void theJvmRefusesToListenForMarksThatHaveNoCode() throws Exception {
        Execution execution =
                Jvm.compile(SOURCES.optimised()).link(new Givens()).start();

        assertThatThrownBy(() -> Transcript.of(execution, Mark.Kind.CONSIDER)).hasMessageContaining("CONSIDER");
    }

    @ParameterizedTest
    @EnumSource(names = {"TI", "COCO"})
    void watchingTakesNoEmulatedTime(BackEnd backEnd) throws Exception {
        var watched = (MachineExecution) backEnd.start(SOURCES);
        var alone = (MachineExecution) backEnd.start(SOURCES);
        Transcript.of(watched, Mark.Kind.STATEMENT, Mark.Kind.CONSIDER);

        watched.call("game.ask", 1);
        alone.call("game.ask", 1);

        assertThat(watched.seconds()).isPositive().isEqualTo(alone.seconds());
    }

    private static Value unit(int rank, int strength, String name) {
        return new Value.Parts(List.of(new Value.Scalar(rank), new Value.Scalar(strength), new Value.Text(name)));
    }
}
