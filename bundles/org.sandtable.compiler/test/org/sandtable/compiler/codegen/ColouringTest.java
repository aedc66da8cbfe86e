package org.sandtable.compiler.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;

class ColouringTest {
    private final Local limit = new Local(0, "limit", Width.WORD, false);
    private final Local unused = new Local(1, "unused", Width.WORD, false);
    private final Local roll = new Local(2, "roll", Width.WORD, false);
    private final Local next = new Local(3, "next", Width.WORD, false);

    /** Rolls until the roll is the limit, and returns one more. */
    private final Interference graph = new Interference(new Function(
            "test.wait",
            new Position(Path.of("test.orders"), 1, 1),
            List.of(limit, unused),
            Optional.of(Width.WORD),
            List.of(
                    new Block(0, List.of(), new Exit.Jump(1)),
                    new Block(
                            1,
                            List.of(new Instruction.Call(Optional.of(roll), "test.die", List.of())),
                            new Exit.Branch(Relation.EQUAL, new Expr.Read(roll), new Expr.Read(limit), 2, 1)),
                    new Block(
                            2,
                            List.of(new Instruction.Assign(
                                    next, new Expr.Binary(Op.ADD, new Expr.Read(roll), new Expr.Const(1)))),
                            new Exit.Return(Optional.of(new Expr.Read(next)))))));

    @Test
    void localsThatAreLiveTogetherInterfereAndSoDoAllParameters() {
        assertThat(graph.neighbours(limit)).containsExactlyInAnyOrder(unused, roll);
        assertThat(graph.neighbours(next)).isEmpty();
    }

    @Test
    void aCallsOwnResultDoesNotOutliveIt() {
        assertThat(graph.calleesOutlived(limit)).containsExactly("test.die");
        assertThat(graph.calleesOutlived(roll)).isEmpty();
    }

    @Test
    void usesInALoopCountForMore() {
        assertThat(graph.byWeight()).containsExactly(roll, limit, next, unused);
    }

    @Test
    void aLocalAvoidsItsNeighboursAndJoinsItsPartner() {
        var colouring = new Colouring<String>(graph);
        assertThat(colouring.choose(limit, List.of("X"))).contains("X");
        assertThat(colouring.choose(roll, List.of("X"))).isEmpty();
        assertThat(colouring.choose(roll, List.of("X", "Y"))).contains("Y");
        assertThat(colouring.choose(next, List.of("X", "Y"))).contains("Y");
    }
}
