package org.sandtable.system.tests.backends;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.orders.types.Value;

class JvmTest {
    private static final Set<Mark.Kind> KINDS = EnumSet.of(Mark.Kind.EVENT, Mark.Kind.CONSIDER, Mark.Kind.STATEMENT);

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("sandtable.seeds", 150));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theCodeGivesTheResultMemoryAndMarksThatTheIrDefines(int seed) throws LinkException, Fault {
        // Random checks would fail and end the call, as FaultsTest shows that they must.
        Program program = new RandomIr(seed, KINDS).program();
        String main = program.entryPoints().get(0);
        int[] arguments = new Random(seed)
                .ints(program.callable(main).parameters().size(), 0, 0x10000)
                .toArray();
        Execution execution = Jvm.compile(program, KINDS).link(new Givens()).start();
        var marks = new ArrayList<String>();
        execution.listen(KINDS, mark -> marks.add(describe(mark)));
        var interpreter = new IrInterpreter(program, Map.of(RandomIr.DATA, 0));

        assertThat(execution.call(main, arguments))
                .isEqualTo(
                        interpreter.call(main, Arrays.stream(arguments).boxed().toList()));
        assertThat(marks).isEqualTo(interpreter.marks);
        if (program.globals().contains(RandomIr.DATA)) {
            assertThat(execution.globals().readBytes(RandomIr.DATA.name()))
                    .isEqualTo(Arrays.copyOf(interpreter.memory.array(), RandomIr.DATA_SIZE));
        }
    }

    @Test
    void aFunctionThatNoMethodCanHoldIsRefusedByName() {
        var store = new Instruction.Store(Width.WORD, new Expr.Address(RandomIr.DATA, 0), new Expr.Const(1000));
        Program program = program("test.huge", Collections.nCopies(10_000, store));

        assertThatThrownBy(() -> Jvm.compile(program))
                .isInstanceOf(LinkException.class)
                .hasMessage("The function 'test.huge' is too big for the JVM.");
    }

    @Test
    void aFunctionMayHaveANameThatNoMethodCould() throws LinkException, Fault {
        String name = "blue:a/b.<init>;[";

        assertThat(Jvm.compile(program(name, List.of()))
                        .link(new Givens())
                        .start()
                        .call(name))
                .isEqualTo(7);
    }

    private static Program program(String name, List<Instruction> instructions) {
        var block = new Block(0, instructions, new Exit.Return(Optional.of(new Expr.Const(7))));
        var function = new Function(name, RandomIr.PLACE, List.of(), Optional.of(Width.WORD), List.of(block));
        return new Program(List.of(name), List.of(function));
    }

    private static String describe(PassedMark mark) {
        return mark.label() + " "
                + mark.operands().stream()
                        .map(operand -> ((Value.Scalar) operand.value()).number() & 0xFFFF)
                        .toList();
    }
}
