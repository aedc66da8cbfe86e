package org.sandtable.system.tests.backends;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;

class RandomIrTest {
    static Stream<Arguments> cases() {
        return Arrays.stream(Target.values())
                .flatMap(target -> IntStream.range(0, Integer.getInteger("sandtable.seeds", 150))
                        .mapToObj(seed -> Arguments.of(target, seed)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theCodeGivesTheResultMemoryAndMarksThatTheIrDefines(Target target, int seed) throws LinkException {
        Program program = new RandomIr(seed).program();
        Loaded loaded = target.load(program);
        Image image = loaded.image;
        var interpreter = new IrInterpreter(program, image.debugTable().globals());
        int data = image.debugTable().globals().getOrDefault(RandomIr.DATA, 0xE000);
        for (int address = data; address < data + RandomIr.DATA_SIZE; address++) {
            interpreter.memory.put(address, (byte) loaded.cpu.peek(address));
        }
        String main = program.entryPoints().get(0);
        List<Integer> arguments = new Random(seed)
                .ints(program.callable(main).parameters().size(), 0, 0x10000)
                .boxed()
                .toList();
        var marks = new ArrayList<String>();

        int result = loaded.call(
                main,
                arguments,
                site -> marks.add(IrInterpreter.describe(site.mark(), tree -> valueAt(site, tree, loaded))));

        assertThat(result).isEqualTo(interpreter.call(main, arguments));
        assertThat(marks).isEqualTo(interpreter.marks);
        for (int address = data; address < data + RandomIr.DATA_SIZE; address++) {
            assertThat(loaded.cpu.peek(address)).isEqualTo(interpreter.memory.get(address) & 0xFF);
        }
        assertThat(image.debugTable().sites().stream().map(DebugTable.Site::mark))
                .containsExactlyElementsOf(program.functions().stream()
                        .flatMap(Function::instructions)
                        .filter(Mark.class::isInstance)
                        .map(Mark.class::cast)
                        .toList());
    }

    private static int valueAt(DebugTable.Site site, Expr tree, Loaded loaded) {
        if (tree instanceof Read read) {
            return loaded.read(site.code().homes().get(read.local()));
        }
        return ((Const) tree).value();
    }
}
