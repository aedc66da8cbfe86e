package org.sandtable.debug.machine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Width;
import org.sandtable.debug.MachineMemory;
import org.sandtable.games.Build;
import org.sandtable.games.wargame.WargameDisk;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.coco.Monitor;
import org.sandtable.machine.coco.Raster;
import org.sandtable.model.view.WargameScenario;

/** The GIME has no patterns or sprites: it shows a bitmap, into which the game copies stored icons. */
final class GimeSheets {
    private static final Cpu CPU = Cpu.MC6809;
    private static final int ICONS_IN_A_ROW = 10;

    /** @param pixels two to a byte; none for an empty slot */
    private record Icon(String name, int address, int[] pixels) {}

    private final Coco3 coco;
    private final Build build;
    private final Monitor monitor;
    private final int[] palette;

    GimeSheets(Coco3 coco, Build build) {
        this.coco = coco;
        this.build = build;
        monitor = coco.monitor();
        palette = IntStream.range(0, 16)
                .map(index -> coco.processor().peek(Coco3.PALETTE + index) & 0x3F)
                .toArray();
    }

    List<Sheet> all() {
        return Stream.of(coco.raster().map(this::screen), iconTable().map(this::icons), Optional.of(palette()))
                .flatMap(Optional::stream)
                .toList();
    }

    private Sheet screen(Raster raster) {
        int perByte = Byte.SIZE / raster.depth();
        IntBinaryOperator address = (x, y) -> raster.addressIn(raster.rowOf(y), x / perByte);
        int[] bytes = IntStream.range(0, raster.bytes() * raster.lines())
                .map(index ->
                        coco.peekPhysical(address.applyAsInt(index % raster.bytes() * perByte, index / raster.bytes())))
                .toArray();
        IntBinaryOperator colour = (x, y) -> dot(bytes[y * raster.bytes() + x / perByte], x % perByte, raster.depth());
        return new Sheet(
                "Screen at " + CPU.hex(raster.start(), 5),
                Sheet.picture(raster.bytes() * perByte, raster.lines(), (x, y) -> rgb(colour.applyAsInt(x, y))),
                perByte,
                1,
                (x, y) -> "x " + x + ", y " + y + ": " + describe(colour.applyAsInt(x, y), address.applyAsInt(x, y)));
    }

    private Optional<Integer> iconTable() {
        return build.image().debugTable().globals().entrySet().stream()
                .filter(global -> global.getKey().name().equals(WargameDisk.ICON_TABLE))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private Sheet icons(int table) {
        var scenario = (WargameScenario) build.scenario();
        int size = scenario.iconSize();
        int rows = (scenario.terrainSlots() + scenario.unitSlots()) / ICONS_IN_A_ROW + 1;
        List<Icon> icons = IntStream.range(0, rows * ICONS_IN_A_ROW)
                .mapToObj(index -> icon(scenario, table, index))
                .toList();
        IntBinaryOperator offset = (x, y) -> (y * size + x) / 2;
        Sheet.InCell<Optional<Integer>> colour =
                (index, x, y) -> Optional.of(icons.get(index).pixels())
                        .filter(pixels -> pixels.length > 0)
                        .map(pixels -> dot(pixels[offset.applyAsInt(x, y)], x % 2, 4));
        return Sheet.ofCells(
                "Stored icons",
                ICONS_IN_A_ROW,
                rows,
                size,
                (index, x, y) -> colour.at(index, x, y).map(this::rgb).orElse(Sheet.NOTHING),
                (index, x, y) -> colour.at(index, x, y)
                        .map(ink -> icons.get(index).name() + ": "
                                + describe(ink, icons.get(index).address() + offset.applyAsInt(x, y)))
                        .orElse("No icon"));
    }

    private Icon icon(WargameScenario scenario, int table, int index) {
        int unit = index - scenario.terrainSlots();
        int place = unit > scenario.unitSlots()
                ? 0
                : new MachineMemory(coco.processor()).read(Width.WORD, table + 2 * index);
        int address = WargameDisk.ART_ADDRESS + place;
        int length = place == 0 ? 0 : scenario.iconSize() * scenario.iconSize() / 2;
        return new Icon(
                unit > 0 ? "Unit slot " + unit : "Terrain slot " + index,
                address,
                IntStream.range(address, address + length)
                        .map(coco::peekPhysical)
                        .toArray());
    }

    private Sheet palette() {
        return Sheet.palette(this::rgb, index -> "Colour %s: %s in register %s, which the monitor shows as #%06X"
                .formatted(index, CPU.hex(palette[index], 2), CPU.address(Coco3.PALETTE + index), rgb(index)));
    }

    private static int dot(int bits, int index, int depth) {
        return bits >> Byte.SIZE - depth * (index + 1) & (1 << depth) - 1;
    }

    private int rgb(int colour) {
        return monitor.rgb(palette[colour]);
    }

    private static String describe(int colour, int address) {
        return "colour %s at %s, which is block %s + %s"
                .formatted(
                        colour,
                        CPU.hex(address, 5),
                        CPU.hex(address / Coco3.BLOCK_SIZE, 2),
                        CPU.address(address % Coco3.BLOCK_SIZE));
    }
}
