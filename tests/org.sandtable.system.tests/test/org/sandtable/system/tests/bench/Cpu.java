package org.sandtable.system.tests.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.tms9900.Tms9900;
import org.sandtable.debug.MachineExecution;
import org.sandtable.machine.Computer;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.ModuleSet;

/** Measures a small program on an emulated CPU, as compiled from Orders and as assembly written for the purpose. */
enum Cpu {
    TI,
    COCO;

    /** Expansion RAM on the TI, with its wait states. It ends low, so that a pointer may step past an array's end. */
    private static final List<Region> MEMORY = List.of(new Region(0xA000, 0xE000));

    /** @param bytes code and constants, with the run-time routines that they need */
    record Cost(long cycles, int bytes) {}

    Cost compiled(SmallProgram program) throws CompileException, LinkException, Fault {
        return measure(program, program.module() + ".run");
    }

    Cost assembly(SmallProgram program) throws CompileException, LinkException, Fault {
        return measure(program, (this == TI ? "tms9900." : "m6809.") + program.module() + "Run");
    }

    private Cost measure(SmallProgram program, String entryPoint) throws CompileException, LinkException, Fault {
        Image image = link(entryPoint);
        Computer computer = this == TI ? Ti99.bare() : Coco3.bare();
        long before = computer.processor().cycles();
        program.run(new MachineExecution(computer, image), entryPoint);
        int bytes = image.memoryMap().items().stream()
                .filter(item -> item.use() != MemoryMap.Use.VARIABLES && !isStartUp(item, image))
                .mapToInt(MemoryMap.Item::size)
                .sum();
        return new Cost(computer.processor().cycles() - before, bytes);
    }

    private static boolean isStartUp(MemoryMap.Item item, Image image) {
        var region = new Region(item.address(), item.address() + item.size());
        return region.contains(image.start())
                || image.entries().values().stream().anyMatch(entry -> region.contains(entry.start()));
    }

    Image link(String entryPoint) throws CompileException, LinkException {
        ModuleSet modules = ModuleSet.load(List.of(), Cpu::source);
        Program program =
                Optimiser.forMachine(Compiler.compile(modules, List.of(entryPoint), Seating.EMPTY), MEMORY, new Memo());
        ObjectCode code = this == TI ? Tms9900.compile(program, MEMORY) : M6809.compile(program, MEMORY);
        return code.link(new Givens());
    }

    private static Optional<SourceText> source(String module) {
        String file = module + ".orders";
        try (InputStream in = Cpu.class.getResourceAsStream("programs/" + file)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(SourceText.of(Path.of(file), new String(in.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException | SourceException e) {
            throw new IllegalStateException(e);
        }
    }
}
