package org.sandtable.system.tests.backends;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.Segment;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Processor;

/** A bare computer with a linked program in its memory. */
final class Loaded {
    private static final int MOST_FRAMES = 600;

    final Computer machine;
    final Processor cpu;
    final Image image;

    Loaded(Computer machine, Image image) {
        this.machine = machine;
        cpu = machine.processor();
        this.image = image;
        for (Segment segment : image.segments()) {
            for (int i = 0; i < segment.bytes().length; i++) {
                cpu.poke(segment.address() + i, segment.bytes()[i] & 0xFF);
            }
        }
    }

    /** Calls the only entry point. */
    int call(Integer... arguments) {
        return call(image.entries().keySet().iterator().next(), List.of(arguments), site -> {});
    }

    /** Calls an entry point, and tells the watcher of each exact mark on the way. */
    int call(String name, List<Integer> arguments, Consumer<DebugTable.Site> watcher) {
        Image.Entry entry = image.entries().get(name);
        for (int i = 0; i < arguments.size(); i++) {
            cpu.poke(entry.cells() + 2 * i, arguments.get(i) >> 8);
            cpu.poke(entry.cells() + 2 * i + 1, arguments.get(i) & 0xFF);
        }
        Map<Integer, List<DebugTable.Site>> sites = image.debugTable().sites().stream()
                .filter(site -> site.mark().isExact())
                .collect(Collectors.groupingBy(DebugTable.Site::address));
        var watched = new BitSet();
        sites.keySet().forEach(watched::set);
        watched.set(entry.end());
        machine.watch(watched, address -> {
            sites.getOrDefault(address, List.of()).forEach(watcher);
            return address == entry.end();
        });
        assertThat(runFrom(entry.start())).as("%s", machine.halt()).isEqualTo(Computer.Stop.WATCHER);
        return read(entry.cells(), WORD);
    }

    Computer.Stop runFrom(int address) {
        cpu.setRegister("PC", address);
        Computer.Stop stop = Computer.Stop.END_OF_FRAME;
        for (int frame = 0; frame < MOST_FRAMES && stop == Computer.Stop.END_OF_FRAME; frame++) {
            stop = machine.runFrame();
        }
        return stop;
    }

    int read(Home home) {
        return home instanceof Home.Cell cell
                ? read(cell.address(), cell.width())
                : cpu.register(((Home.Register) home).name());
    }

    int read(int address, Width width) {
        return width == BYTE ? cpu.peek(address) : cpu.peek(address) << 8 | cpu.peek(address + 1);
    }
}
