package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CompiledCodeTest {
    @ParameterizedTest
    @EnumSource(SmallProgram.class)
    void compiledCodeTakesAtMostHalfAsManyCyclesAgainAsAssembly(SmallProgram program) throws Exception {
        for (Cpu cpu : Cpu.values()) {
            assertThat(cpu.compiled(program).cycles())
                    .as("%s", cpu)
                    .isLessThanOrEqualTo(cpu.assembly(program).cycles() * 3 / 2);
        }
    }
}
