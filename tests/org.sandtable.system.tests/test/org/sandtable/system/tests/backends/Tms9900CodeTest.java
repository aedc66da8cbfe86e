package org.sandtable.system.tests.backends;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.optimise.Optimiser;

class Tms9900CodeTest {
    private static final Local NUMBER = new Local(0, "number", WORD, false);
    private static final Local COUNTER = new Local(1, "counter", BYTE, false);

    private static Program program(Block... blocks) {
        var main = new Function("test.main", RandomIr.PLACE, List.of(NUMBER), Optional.of(WORD), List.of(blocks));
        return new Program(List.of(main.name()), List.of(main));
    }

    private static Block returning(int label, Expr value) {
        return new Block(label, List.of(), new Exit.Return(Optional.of(value)));
    }

    /** Adds the counter to the number while it counts from the first value for as long as the relation holds. */
    private static Program counting(int first, Relation relation, int limit) {
        Expr counter = new Read(COUNTER);
        List<Instruction> round = List.of(
                new Instruction.Assign(NUMBER, new Binary(Op.ADD, new Read(NUMBER), counter)),
                new Instruction.Assign(COUNTER, new Binary(Op.ADD, counter, new Const(1))));
        return program(
                new Block(0, List.of(new Instruction.Assign(COUNTER, new Const(first))), new Exit.Jump(1)),
                new Block(1, round, new Exit.Branch(relation, counter, new Const(limit), 1, 2)),
                returning(2, new Read(NUMBER)));
    }

    private static int run(Program program, int argument) throws LinkException {
        return Target.TI.load(program).call("test.main", List.of(argument), site -> {});
    }

    @Test
    void aCounterThatCannotWrapNeedsNoMask() throws LinkException {
        Program program = counting(0, Relation.LOWER_OR_SAME, 100);
        assertThat(run(program, 0)).isEqualTo(5050);
        // CLR, A, INC, CI and its word, JLE, MOV to the result, RT.
        assertThat(Target.TI.link(program).debugTable().code().get(0).region().size())
                .isEqualTo(16);
    }

    @Test
    void aByteCounterThatCanPass255WrapsRound() throws LinkException {
        assertThat(run(counting(254, Relation.NOT_EQUAL, 2), 0)).isEqualTo(254 + 255 + 0 + 1);
        assertThat(run(counting(255, Relation.LOWER, 3), 0)).isEqualTo(255 + 0 + 1 + 2);
    }

    @ParameterizedTest
    @EnumSource(Op.class)
    void theDeepestExpressionsOfOrdersNeedNoMoreRegistersThanThereAre(Op op) throws LinkException {
        Expr tree = new Read(NUMBER);
        for (int depth = 1; depth < 200; depth++) {
            Expr other = new Binary(Op.XOR, new Read(NUMBER), new Const(depth * 77));
            tree = depth % 5 == 0 ? new Binary(op, tree, other) : new Binary(op, other, tree);
        }
        Program program = program(returning(0, tree));
        int expected = new IrInterpreter(program, Map.of()).call("test.main", List.of(12_345));
        assertThat(run(program, 12_345)).isEqualTo(expected);
        assertThat(run(Optimiser.optimise(program), 12_345)).isEqualTo(expected);
    }
}
