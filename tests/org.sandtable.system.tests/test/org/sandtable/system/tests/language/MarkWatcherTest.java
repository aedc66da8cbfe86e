package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.debug.MarkWatcher;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.LoadmFile;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.disk.rsdos.RsDosDisk.FileType;
import org.sandtable.machine.Computer;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.orders.types.Value;

class MarkWatcherTest {
    private static final String PROGRAM = """
            module test
            event marched(number: byte, distance: int)
            var distances: int[2] = [-5, 300]
            fun run() {
                for i in 0..2 {
                    emit marched(i, distances[i])
                }
            }
            """;

    @Test
    void aProgramBootedFromADiskIsHeardAndStoppedAtAFault() throws Exception {
        Image image = M6809.compile(Sources.of(PROGRAM).optimised(), List.of(new Region(0x4000, 0x5000)))
                .link(new Givens());
        Computer computer = Coco3.boot(diskOf(image));
        var marks = new MarkWatcher(computer.processor(), image.debugTable(), DivisionByZero.FAULT);
        var distances = new ArrayList<Value>();
        marks.listen(
                Set.of(Mark.Kind.EVENT),
                event -> distances.add(event.operand("distance").orElseThrow().value()));
        computer.watch(marks.addresses(), marks);

        while (computer.runFrame() == Computer.Stop.END_OF_FRAME) {
            assertThat(computer.seconds()).isLessThan(5);
        }

        assertThat(distances).containsExactly(new Value.Scalar(-5), new Value.Scalar(300));
        assertThat(marks.fault().orElseThrow()).hasMessage("index 2 is outside 'distances', which has 2 elements");
    }

    private static byte[] diskOf(Image image) throws DiskException {
        List<LoadmFile.Segment> segments = image.segments().stream()
                .map(segment -> new LoadmFile.Segment(segment.address(), segment.bytes()))
                .toList();
        RsDosDisk disk = RsDosDisk.format();
        disk.add("X.BIN", FileType.MACHINE_CODE, new LoadmFile(segments, image.start()).bytes());
        disk.add("M.BAS", FileType.ASCII_BASIC, "10 LOADM\"X\"\r20 EXEC\r".getBytes(StandardCharsets.US_ASCII));
        return disk.image();
    }
}
