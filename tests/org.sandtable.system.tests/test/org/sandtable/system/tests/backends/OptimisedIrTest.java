package org.sandtable.system.tests.backends;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.optimise.Optimiser;

class OptimisedIrTest {
    private static final int DATA = 0xE000;

    private record Outcome(int result, List<String> reports, ByteBuffer data) {}

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("sandtable.seeds", 300));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void optimisingChangesNoResultMemoryOrMark(int seed) {
        Program program = new RandomIr(seed).program();
        assertThat(run(Optimiser.optimise(program), seed)).isEqualTo(run(program, seed));
    }

    private static Outcome run(Program program, int seed) {
        var random = new Random(seed);
        var interpreter = new IrInterpreter(program, Map.of(RandomIr.DATA, DATA));
        var noise = new byte[RandomIr.DATA_SIZE];
        random.nextBytes(noise);
        interpreter.memory.put(DATA, noise);
        String main = program.entryPoints().get(0);
        int parameters = program.callable(main).parameters().size();
        int result = interpreter.call(
                main, random.ints(parameters, 0, 0x10000).boxed().toList());
        return new Outcome(result, interpreter.reports, interpreter.memory.slice(DATA, RandomIr.DATA_SIZE));
    }
}
