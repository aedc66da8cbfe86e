package org.sandtable.system.tests.backends;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.system.tests.backends.Routines.FIRST;
import static org.sandtable.system.tests.backends.Routines.PLACE;
import static org.sandtable.system.tests.backends.Routines.SECOND;
import static org.sandtable.system.tests.backends.Routines.routine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Address;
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
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Value;

class M6809Test {
    private static Global bytes(String name, int count) {
        var type = new ArrayType(Primitive.BYTE, count);
        return new Global(name, type, Global.Storage.VARIABLE, Value.zero(type));
    }

    private static Function function(String name, List<Local> parameters, Expr result, Instruction... body) {
        var block = new Block(0, List.of(body), new Exit.Return(Optional.of(result)));
        return new Function(name, PLACE, parameters, Optional.of(WORD), List.of(block));
    }

    private static Instruction call(Local result, String callee, Expr... arguments) {
        return new Instruction.Call(Optional.of(result), callee, List.of(arguments));
    }

    private static Mark mark(Mark.Kind kind, Local local) {
        return new Mark(kind, PLACE, "", List.of(new Mark.Operand(local.name(), Primitive.WORD, new Read(local))));
    }

    private static Expr plus(Expr left, Expr right) {
        return new Binary(Op.ADD, left, right);
    }

    @Test
    void aRoutineFindsItsParametersInCellsAndAnswersInD() throws LinkException {
        String source = """
                    LDX  {first}
                    LDB  {second}
                    ABX
                    STX  {total}
                    LDD  {total}
                """;
        var coco = Target.COCO.load(routine("test.add", source, Map.of("total", bytes("test.total", 2)), Map.of()));
        assertThat(coco.call(1000, 0x12F4)).isEqualTo(1000 + 0xF4);
    }

    @Test
    void aPointerOutlivesARoutineThatWritesItsFavouriteRegister() throws LinkException {
        var ignored = new Local(2, "ignored", WORD, false);
        var main = function(
                "test.main",
                List.of(FIRST),
                plus(new Load(WORD, new Read(FIRST)), new Load(WORD, new Read(FIRST))),
                new Instruction.Store(WORD, new Read(FIRST), new Const(21)),
                call(ignored, "test.relay", new Const(0), new Const(0)));
        var coco = Target.COCO.load(
                main,
                routine("test.relay", "again BSR {spoil}", Map.of(), Map.of("spoil", "test.spoil")),
                routine("test.spoil", "again LDA ,-U\nLDA ,-U", Map.of(), Map.of()));

        assertThat(coco.call(0x8000)).isEqualTo(42);
        assertThat(coco.image.debugTable().code())
                .anySatisfy(code -> assertThat(code.homes()).containsEntry(FIRST, new Home.Register("Y")));
    }

    @Test
    void aFaultInARoutineIsReportedAtItsLineOfOrders() {
        assertThatThrownBy(() -> Target.COCO.load(routine("test.main", "\n    CLRA\n    BRA away", Map.of(), Map.of())))
                .isInstanceOf(LinkException.class)
                .hasMessage("screens.orders:12:5: 'away' is not defined.");
    }

    @Test
    void theStartClearsTheVariablesOfEveryRegionAndRunsTheProgram() throws LinkException {
        Global low = bytes("test.low", 100);
        Global high = bytes("test.high", 5000);
        var main =
                routine("test.main", "INC {low}\nINC {high}+4999\nFCB 1", Map.of("low", low, "high", high), Map.of());
        var memory = List.of(new Region(0x0000, 0x1000), new Region(0xE000, 0xFE00));
        Image image = M6809.compile(new Program(List.of("test.main"), List.of(main)), memory)
                .link(new Givens());
        var machine = Coco3.bare();
        memory.forEach(region -> IntStream.range(region.start(), region.end())
                .forEach(at -> machine.processor().poke(at, 7)));
        var coco = new Loaded(machine, image);

        coco.runFrom(image.start());

        assertThat(coco.read(image.debugTable().globals().get(low), BYTE)).isEqualTo(1);
        int start = image.debugTable().globals().get(high);
        assertThat(IntStream.range(start, start + 4999).map(coco.cpu::peek)).containsOnly(0);
        assertThat(coco.read(start + 4999, BYTE)).isEqualTo(1);
    }

    @Test
    void codeRunsFromSeveralRegions() throws LinkException {
        var result = new Local(2, "result", WORD, false);
        var main = function(
                "test.main", List.of(), new Read(result), call(result, "test.far", new Const(9), new Const(0)));
        var far = routine("test.far", "LDD {first}\nRTS\nRMB 5000", Map.of(), Map.of());
        var memory = List.of(new Region(0x0000, 0x1000), new Region(0xE000, 0xFE00));
        Image image = M6809.compile(new Program(List.of("test.main"), List.of(main, far)), memory)
                .link(new Givens());

        assertThat(image.segments()).hasSize(2);
        assertThat(new Loaded(Coco3.bare(), image).call()).isEqualTo(9);
    }

    @Test
    void aProgramThatDoesNotFitSaysByHowMuchAndWhatIsLargest() throws LinkException {
        int free = withMap(20_000).image.memoryMap().bytesFree();
        assertThat(withMap(20_000 + free).image.memoryMap().bytesFree()).isZero();
        assertThatThrownBy(() -> withMap(20_000 + free + 1234))
                .isInstanceOf(LinkException.class)
                .hasMessageStartingWith("The program is 1,234 bytes too big for the CoCo 3.")
                .hasMessageContaining("Its largest parts are test.art (30,000), test.map (");
    }

    private static Loaded withMap(int size) throws LinkException {
        var variables = new TreeMap<>(Map.of("art", bytes("test.art", 30_000), "map", bytes("test.map", size)));
        return Target.COCO.load(routine("test.main", "CLR {map}", variables, Map.of()));
    }

    @Test
    void aVariableThatADebuggerChangesAtAStatementTakesEffect() throws LinkException {
        var score = new Local(1, "score", WORD, true);
        var coco = Target.COCO.load(function(
                "test.main",
                List.of(FIRST),
                plus(new Read(score), new Const(1)),
                new Instruction.Assign(score, new Read(FIRST)),
                mark(Mark.Kind.STATEMENT, score)));

        int result = coco.call("test.main", List.of(5), site -> {
            var cell = (Home.Cell) site.code().homes().get(score);
            coco.cpu.poke(cell.address() + 1, 100);
        });

        assertThat(result).isEqualTo(101);
    }

    @Test
    void aCheckOfAnIndexCostsNoCode() throws LinkException {
        Expr element = new Load(BYTE, plus(new Read(SECOND), new Address(bytes("test.table", 200), 0)));
        var plain = Target.COCO.load(function("test.main", List.of(SECOND), element));
        var checked = Target.COCO.load(function("test.main", List.of(SECOND), element, mark(Mark.Kind.BOUNDS, SECOND)));

        assertThat(checked.image.segments().get(0).bytes())
                .isEqualTo(plain.image.segments().get(0).bytes());
        var seen = new ArrayList<Integer>();
        checked.call(
                "test.main",
                List.of(150),
                site -> seen.add(checked.read(site.code().homes().get(SECOND))));
        assertThat(seen).containsExactly(150);
    }

    @Test
    void framesRunOnPastTheDirectPage() throws LinkException {
        var body = new ArrayList<Instruction>();
        var total = new Local(1, "total", WORD, false);
        body.add(new Instruction.Assign(total, new Const(0)));
        for (int id = 2; id < 202; id++) {
            var local = new Local(id, "part", WORD, false);
            body.add(0, new Instruction.Assign(local, plus(new Read(FIRST), new Const(id))));
            body.add(new Instruction.Assign(total, plus(new Read(total), new Read(local))));
        }
        var coco = Target.COCO.load(
                function("test.main", List.of(FIRST), new Read(total), body.toArray(Instruction[]::new)));
        assertThat(coco.call(3))
                .isEqualTo(IntStream.range(2, 202).map(id -> id + 3).sum());
    }

    @ParameterizedTest
    @EnumSource(Op.class)
    void everyOperationMeetsItsDefinitionAtTheEdges(Op op) throws LinkException {
        int[] edges = {
            0, 1, 2, 7, 15, 16, 127, 128, 129, 200, 255, 256, 257, 1000, 0x7FFF, 0x8000, 0x8001, 0xFF00, 0xFFFF
        };
        for (Width width : Width.values()) {
            var left = new Local(0, "left", width, false);
            var right = new Local(1, "right", width, false);
            var tree = new Binary(op, new Read(left), new Read(right));
            var coco = Target.COCO.load(function("test.main", List.of(left, right), tree));
            for (int a : edges) {
                for (int b : edges) {
                    assertThat(coco.call(a, b))
                            .as("%d %s %d as %s", a, op, b, width)
                            .isEqualTo(op.apply(a & width.mask(), b & width.mask()));
                }
            }
        }
    }
}
