package org.sandtable.debug.machine;

import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.machine.ti.Sprite;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.machine.ti.VdpRegisters;
import org.sandtable.scenario.art.Colours;

/** The tables of the TMS9918A, from a copy of its memory. */
final class VdpSheets {
    private static final Cpu CPU = Cpu.TMS9900;
    private static final int COLUMNS = 32;
    private static final int ROWS = 24;
    private static final int THIRD = 256;

    private final byte[] memory = new byte[Ti99.VIDEO_MEMORY_SIZE];
    private final VdpRegisters registers;

    VdpSheets(Ti99 ti) {
        for (int address = 0; address < memory.length; address++) {
            memory[address] = (byte) ti.peekVideo(address);
        }
        registers = ti.videoRegisters();
    }

    List<Sheet> all() {
        return List.of(patterns(), sprites(), palette(), names());
    }

    /** In Graphics II each third of the screen has 256 of its own. */
    private Sheet patterns() {
        return Sheet.ofCells(
                "Patterns at " + CPU.address(registers.patternTable()),
                COLUMNS,
                (registers.isBitmap() ? 3 : 1) * THIRD / COLUMNS,
                8,
                this::rgb,
                (character, x, y) -> describe(character, y));
    }

    private Sheet names() {
        return Sheet.ofCells(
                "Names at " + CPU.address(registers.nameTable()),
                COLUMNS,
                ROWS,
                8,
                (cell, x, y) -> rgb(characterIn(cell), x, y),
                (cell, x, y) -> "Column " + cell % COLUMNS + ", row " + cell / COLUMNS + " at "
                        + CPU.address(registers.nameTable() + cell) + ". " + describe(characterIn(cell), y));
    }

    /** The name, with the number of the screen's third above it. */
    private int characterIn(int cell) {
        return cell / THIRD * THIRD + peek(registers.nameTable() + cell);
    }

    private int rgb(int character, int x, int y) {
        int pair = peek(registers.coloursOf(character, y));
        int colour = isSet(registers.patternOf(character) + y, x) ? pair >> 4 : pair & 15;
        return Ti99.rgb(colour == 0 ? registers.backdrop() : colour);
    }

    private String describe(int character, int row) {
        int pair = peek(registers.coloursOf(character, row));
        return "Pattern %s, line %s: bits %s; colours %s, %s on %s"
                .formatted(
                        CPU.hex(character % THIRD, 2),
                        row,
                        located(registers.patternOf(character) + row),
                        located(registers.coloursOf(character, row)),
                        Colours.TI_NAMES.get(pair >> 4),
                        Colours.TI_NAMES.get(pair & 15));
    }

    private Sheet sprites() {
        return Sheet.ofCells(
                "Sprites at " + CPU.address(registers.spriteAttributeTable()),
                8,
                Sprite.COUNT / 8,
                registers.spriteSize(),
                this::spriteRgb,
                (number, x, y) -> describeSprite(number));
    }

    private int spriteRgb(int number, int x, int y) {
        Sprite sprite = sprite(number);
        boolean inked = isSet(sprite.pattern(registers) + x / 8 * 16 + y, x % 8);
        return inked && sprite.colour() != 0 && isInTable(number) ? Ti99.rgb(sprite.colour()) : Sheet.NOTHING;
    }

    private String describeSprite(int number) {
        Sprite sprite = sprite(number);
        String state = isInTable(number)
                ? "x %s, y %s, %s; pattern %s at %s"
                        .formatted(
                                sprite.left(),
                                sprite.top(),
                                Colours.TI_NAMES.get(sprite.colour()),
                                CPU.hex(sprite.name(), 2),
                                CPU.address(sprite.pattern(registers)))
                : "not shown, as the table has ended";
        return "Sprite " + number + " at " + CPU.address(attributesOf(number)) + ": " + state;
    }

    private boolean isInTable(int number) {
        return IntStream.rangeClosed(0, number)
                .noneMatch(earlier -> sprite(earlier).endsTable());
    }

    private Sprite sprite(int number) {
        return Sprite.at(memory, attributesOf(number));
    }

    private int attributesOf(int number) {
        return registers.spriteAttributeTable() + 4 * number;
    }

    private Sheet palette() {
        return Sheet.palette(
                colour -> colour == 0 ? Sheet.NOTHING : Ti99.rgb(colour),
                colour -> "Colour " + CPU.hex(colour, 1) + ": " + Colours.TI_NAMES.get(colour)
                        + (colour == registers.backdrop() ? ", the backdrop in register 7" : ""));
    }

    private String located(int address) {
        return CPU.hex(peek(address), 2) + " at " + CPU.address(address);
    }

    private boolean isSet(int address, int x) {
        return (peek(address) << x & 0x80) != 0;
    }

    private int peek(int address) {
        return memory[address] & 0xFF;
    }
}
