package org.sandtable.compiler.optimise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Value;

class OptimiserTest {
    private static final Position PLACE = new Position(Path.of("test.orders"), 1, 1);
    private static final Global TABLE = variable("table");
    private static final Local SMALL = new Local(0, "b", BYTE, false);
    private static final Local WIDE = new Local(1, "w", WORD, false);
    private static final Local TEMPORARY = new Local(2, "t", WORD, false);
    private static final Local PINNED = new Local(3, "p", WORD, true);
    private static final Expr SOME_BYTE = new Read(SMALL);
    private static final Expr SOME_WORD = new Read(WIDE);

    private static Global variable(String name) {
        var type = new ArrayType(Primitive.WORD, 300);
        return new Global(name, type, Global.Storage.VARIABLE, Value.zero(type));
    }

    private static Expr op(Expr left, Op op, int right) {
        return new Binary(op, left, new Const(right));
    }

    private static Exit returning(Expr value) {
        return new Exit.Return(Optional.of(value));
    }

    private static Mark mark(Mark.Kind kind, Expr... values) {
        return new Mark(
                kind,
                PLACE,
                "",
                Stream.of(values)
                        .map(value -> new Mark.Operand("v", Primitive.WORD, value))
                        .toList());
    }

    private static Function function(String name, Block... blocks) {
        return new Function(name, PLACE, List.of(SMALL, WIDE), Optional.of(WORD), List.of(blocks));
    }

    private static Function main(Expr result, Instruction... instructions) {
        return function("main", new Block(0, List.of(instructions), returning(result)));
    }

    private static Program optimise(Function... functions) {
        return Optimiser.optimise(new Program(List.of("main"), List.of(functions)));
    }

    /** The lines of the optimised main function, less its heading and first label. */
    private static Stream<String> optimised(Function... functions) {
        return optimise(functions).callable("main").toString().lines().skip(2).map(String::strip);
    }

    @Test
    void theFixedPartOfAnElementsAddressRisesToTheTop() {
        Expr element =
                new Binary(Op.ADD, new Expr.Address(TABLE, 0), op(op(SOME_WORD, Op.SUBTRACT, 1), Op.MULTIPLY, 2));
        assertThat(Algebra.simplify(element)).hasToString("((w.1 << 1) + &table-2)");
    }

    @Test
    void signedDivisionBecomesAShiftOnlyIfNothingCanBeNegative() {
        assertThat(Algebra.simplify(op(SOME_BYTE, Op.DIVIDE_SIGNED, 4))).hasToString("(b.0b >>u 2)");
        assertThat(Algebra.simplify(op(SOME_WORD, Op.DIVIDE_SIGNED, 4))).hasToString("(w.1 /s 4)");
    }

    @Test
    void aValueMovesIntoItsOnlyUseAndIntoMarks() {
        Expr read = new Read(TEMPORARY);
        assertThat(optimised(main(
                        op(read, Op.ADD, 1),
                        new Instruction.Assign(TEMPORARY, op(SOME_WORD, Op.ADD, 2)),
                        mark(Mark.Kind.EVENT, read))))
                .containsExactly("// EVENT 1 [v: (w.1 + 2)]", "return (w.1 + 3)");
    }

    @Test
    void aLoadPassesAStoreOnlyToAnotherVariable() {
        var load = new Instruction.Assign(TEMPORARY, new Load(WORD, new Expr.Address(TABLE, 0)));
        var elsewhere = new Instruction.Store(WORD, new Expr.Address(variable("other"), 0), SOME_BYTE);
        var anywhere = new Instruction.Store(WORD, SOME_WORD, SOME_BYTE);
        assertThat(optimised(main(new Read(TEMPORARY), load, elsewhere))).endsWith("return word[&table]");
        assertThat(optimised(main(new Read(TEMPORARY), load, anywhere))).endsWith("return t.2");
    }

    @Test
    void aPinnedLocalIsNeitherAssumedNorReadLaterThanWritten() {
        assertThat(optimised(main(
                        new Read(TEMPORARY),
                        new Instruction.Assign(PINNED, new Const(5)),
                        new Instruction.Assign(TEMPORARY, new Read(PINNED)),
                        mark(Mark.Kind.STATEMENT, new Read(PINNED)))))
                .containsExactly("p.3 = 5", "t.2 = p.3", "// STATEMENT 1 [v: p.3]", "return t.2");
    }

    @Test
    void onlyChecksThatCanFailStay() {
        assertThat(optimised(main(
                        SOME_WORD,
                        mark(Mark.Kind.BOUNDS, SOME_BYTE, new Const(256)),
                        mark(Mark.Kind.BOUNDS, SOME_BYTE, new Const(255)),
                        mark(Mark.Kind.DIVISOR, op(SOME_BYTE, Op.ADD, 1)),
                        mark(Mark.Kind.DIVISOR, op(SOME_WORD, Op.ADD, 1)))))
                .containsExactly("// BOUNDS 1 [v: b.0b, v: 255]", "// DIVISOR 1 [v: (w.1 + 1)]", "return w.1");
    }

    @Test
    void aTestOfAnInlinedAnswerBecomesTheCalleesOwnBranch() {
        Function isNine = function(
                "isNine",
                new Block(0, List.of(), new Exit.Branch(Relation.EQUAL, SOME_WORD, new Const(9), 1, 2)),
                new Block(1, List.of(), returning(new Const(1))),
                new Block(2, List.of(), returning(new Const(0))));
        var call = new Instruction.Call(Optional.of(TEMPORARY), "isNine", List.of(SOME_BYTE, SOME_WORD));
        Function main = function(
                "main",
                new Block(
                        0, List.of(call), new Exit.Branch(Relation.NOT_EQUAL, new Read(TEMPORARY), new Const(0), 1, 2)),
                new Block(1, List.of(), returning(SOME_BYTE)),
                new Block(2, List.of(), returning(SOME_WORD)));
        assertThat(optimised(main, isNine))
                .containsExactly("if w.1 == 9 L1 else L2", "L1:", "return b.0b", "L2:", "return w.1");
    }

    @Test
    void anOpponentsFunctionStaysAFunctionButLosesAConstantParameter() {
        Function weigh =
                function("weigh", new Block(0, List.of(mark(Mark.Kind.STATEMENT, SOME_BYTE)), returning(SOME_WORD)));
        var call = new Instruction.Call(Optional.of(TEMPORARY), "weigh", List.of(SOME_BYTE, new Const(7)));
        assertThat(optimise(main(new Read(TEMPORARY), call), weigh)
                        .callable("weigh")
                        .toString())
                .startsWith("fun weigh[b.0b]")
                .endsWith("return 7\n");
    }

    @Test
    void theVerifierRefusesAReadBeforeAnyWrite() {
        assertThatThrownBy(() -> optimise(main(new Read(TEMPORARY)))).hasMessageContaining("may be read unwritten");
    }
}
