package org.sandtable.system.tests.bench;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compiled Orders beside assembly written for the purpose, in emulated cycles and in bytes. */
class CompiledCodeBenchmark {
    @ParameterizedTest
    @EnumSource(Cpu.class)
    void compiledCodeBesideAssembly(Cpu cpu) throws Exception {
        for (SmallProgram program : SmallProgram.values()) {
            Cpu.Cost compiled = cpu.compiled(program);
            Cpu.Cost assembly = cpu.assembly(program);
            System.out.printf(
                    Locale.ROOT,
                    "| Compiled %s, %s | %.2f times the assembly's cycles (%,d cycles, %d bytes) | 1.5 times "
                            + "| assembly: %,d cycles, %d bytes |%n",
                    program.module(),
                    cpu,
                    (double) compiled.cycles() / assembly.cycles(),
                    compiled.cycles(),
                    compiled.bytes(),
                    assembly.cycles(),
                    assembly.bytes());
        }
    }
}
