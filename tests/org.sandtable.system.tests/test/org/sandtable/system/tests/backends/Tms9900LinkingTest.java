package org.sandtable.system.tests.backends;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.system.tests.backends.Routines.FIRST;
import static org.sandtable.system.tests.backends.Routines.PLACE;
import static org.sandtable.system.tests.backends.Routines.SECOND;
import static org.sandtable.system.tests.backends.Routines.routine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.machine.Halt;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Value;

class Tms9900LinkingTest {
    private static Global words(String name, int count) {
        var type = new ArrayType(Primitive.WORD, count);
        return new Global(name, type, Global.Storage.VARIABLE, Value.zero(type));
    }

    @Test
    void aRoutineTakesWholeWordsAndAnswersInR0() throws LinkException {
        Global total = words("test.total", 1);
        String source = """
                    MOV  {first},@{total}
                    A    {second},@{total}
                    MOV  @{total},R0
                """;
        Loaded ti = Target.TI.load(routine("test.add", source, Map.of("total", total), Map.of()));
        assertThat(ti.call(1000, 0x1234)).isEqualTo(1000 + 0x34);
    }

    @Test
    void localsOutliveEveryRegisterThatRoutinesName() throws LinkException {
        String spoil = """
                again   SETO R4
                        MPY  R4,R5      ; and so R6
                        SETO @>830E     ; R7
                        SETO R8
                        RT
                """;
        String relay = """
                        MOV  R11,R9
                again   BL   @{spoil}
                        B    *R9
                """;
        var call = new Instruction.Call(Optional.empty(), "test.relay", List.of(new Const(1), new Const(2)));
        var difference = new Exit.Return(Optional.of(new Binary(Op.SUBTRACT, new Read(FIRST), new Read(SECOND))));
        Loaded ti = Target.TI.load(
                new Function(
                        "test.main",
                        PLACE,
                        List.of(FIRST, SECOND),
                        Optional.of(WORD),
                        List.of(new Block(0, List.of(call), difference))),
                routine("test.relay", relay, Map.of(), Map.of("spoil", "test.spoil")),
                routine("test.spoil", spoil, Map.of(), Map.of()));
        assertThat(ti.call(500, 7)).isEqualTo(493);
    }

    @Test
    void aFaultInARoutineIsReportedAtItsLineOfOrders() {
        assertThatThrownBy(() -> Target.TI.load(routine("test.main", "\n    CLR R0\n    JMP away", Map.of(), Map.of())))
                .isInstanceOf(LinkException.class)
                .hasMessage("screens.orders:12:5: 'away' is not defined.");
    }

    @Test
    void theStartClearsTheVariablesRunsTheProgramAndResets() throws LinkException {
        Global low = words("test.low", 100);
        Global high = words("test.high", 5000);
        Loaded ti = Target.TI.load(
                routine("test.main", "INC @{low}\nINCT @{high}+9998", Map.of("low", low, "high", high), Map.of()));

        ti.runFrom(ti.image.start());

        assertThat(ti.machine.halt().orElseThrow().kind()).isEqualTo(Halt.Kind.RESET);
        assertThat(ti.read(ti.image.debugTable().globals().get(low), WORD)).isEqualTo(1);
        int start = ti.image.debugTable().globals().get(high);
        assertThat(IntStream.range(start, start + 9999).map(ti.cpu::peek)).containsOnly(0);
        assertThat(ti.read(start + 9998, WORD)).isEqualTo(2);
    }

    @Test
    void aProgramThatDoesNotFitSaysByHowMuchAndWhatIsLargest() {
        var variables = Map.of("map", words("test.map", 15_000));
        assertThatThrownBy(() -> Target.TI.load(routine("test.main", "CLR @{map}", variables, Map.of())))
                .isInstanceOf(LinkException.class)
                .hasMessageStartingWith("The program is 5,936 bytes too big for the TI-99/4A.")
                .hasMessageContaining("Its largest parts are test.map (30,000), ");
    }
}
