package org.sandtable.system.tests.tms9900;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.tms9900.Tms9900;

class RandomIrTest {
    static IntStream seeds() {
        return IntStream.range(0, 150);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theCodeGivesTheResultMemoryAndMarksThatTheIrDefines(int seed) throws LinkException {
        Program program = new RandomIr(seed).program();
        Image image = Tms9900.compile(program, LoadedTi.MEMORY).link(new Givens());
        var ti = new LoadedTi(image);
        var interpreter = new IrInterpreter(program, image.debugTable().globals());
        int data = image.debugTable().globals().getOrDefault(RandomIr.DATA, 0xE000);
        for (int address = data; address < data + RandomIr.DATA_SIZE; address++) {
            interpreter.memory.put(address, (byte) ti.cpu.peek(address));
        }
        String main = program.entryPoints().get(0);
        List<Integer> arguments = new Random(seed)
                .ints(program.callable(main).parameters().size(), 0, 0x10000)
                .boxed()
                .toList();
        var marks = new ArrayList<String>();

        int result = ti.call(
                main,
                arguments,
                site -> marks.add(IrInterpreter.describe(site.mark(), tree -> valueAt(site, tree, ti))));

        assertThat(result).isEqualTo(interpreter.call(main, arguments));
        assertThat(marks).isEqualTo(interpreter.marks);
        for (int address = data; address < data + RandomIr.DATA_SIZE; address++) {
            assertThat(ti.cpu.peek(address)).isEqualTo(interpreter.memory.get(address) & 0xFF);
        }
        assertThat(image.debugTable().sites().stream().map(DebugTable.Site::mark))
                .containsExactlyElementsOf(program.functions().stream()
                        .flatMap(Function::instructions)
                        .filter(Mark.class::isInstance)
                        .map(Mark.class::cast)
                        .toList());
    }

    private static int valueAt(DebugTable.Site site, Expr tree, LoadedTi ti) {
        if (tree instanceof Read read) {
            var cell = (Home.Cell) site.code().homes().get(read.local());
            return ti.read(cell.address(), cell.width());
        }
        return ((Const) tree).value();
    }
}
