package org.sandtable.machine.coco;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.sandtable.machine.coco.InstructionCase.Form;

/** What the MC6809 data sheet documents, and the forms in which each opcode is tried. */
final class InstructionSet {
    /** For each row of the opcode map, the columns in use. */
    private static final String MAP = """
            0:0346789ACDEF 1:23679ACDEF 2:0123456789ABCDEF 3:012345679ABCDF
            4:0346789ACDF 5:0346789ACDF 6:0346789ACDEF 7:0346789ACDEF
            8:012345689ABCDE 9:0123456789ABCDEF A:0123456789ABCDEF B:0123456789ABCDEF
            C:012345689ABCE D:0123456789ABCDEF E:0123456789ABCDEF F:0123456789ABCDEF
            102:123456789ABCDEF 103:F 108:3CE 109:3CEF 10A:3CEF 10B:3CEF 10C:E 10D:EF 10E:EF 10F:EF
            113:F 118:3C 119:3C 11A:3C 11B:3C""";

    static final List<Integer> OPCODES = Arrays.stream(MAP.split("\\s+"))
            .map(row -> row.split(":"))
            .flatMap(row -> row[1].chars().mapToObj(column -> Integer.valueOf(row[0] + (char) column, 16)))
            .toList();

    static final List<Integer> INDEXED_POSTBYTES = IntStream.range(0, 256)
            .filter(post -> post < 0x80
                    || post == 0x9F
                    || ((post & 0x10) == 0 ? "012345689BCD" : "1345689BCD").contains("%X".formatted(post & 0x0F)))
            .boxed()
            .toList();

    static final List<Integer> REGISTER_PAIRS = IntStream.range(0, 256)
            .filter(post -> "%02X".formatted(post).matches("[0-5]{2}|[89AB]{2}"))
            .boxed()
            .toList();

    private InstructionSet() {}

    static List<Form> forms(Random random) {
        var forms = new ArrayList<Form>();
        for (int opcode : OPCODES) {
            variants(opcode, random).forEach(variant -> forms.add(new Form(opcode, variant)));
        }
        return forms;
    }

    private static List<Integer> variants(int opcode, Random random) {
        return switch (opcode) {
            case 0x13, 0x3C -> List.of(); // SYNC and CWAI wait for an interrupt
            case 0x1E, 0x1F -> REGISTER_PAIRS;
            case 0x30, 0xA6, 0xAC, 0xAF -> INDEXED_POSTBYTES; // LEAX, LDA, CMPX, STX
            case 0x34, 0x35, 0x36, 0x37 -> counting(256);
            case 0x19 -> counting(1024); // DAA
            default -> {
                if (InstructionCase.isIndexed(opcode)) {
                    yield IntStream.range(0, 24)
                            .mapToObj(i -> INDEXED_POSTBYTES.get(
                                    i < 4 ? random.nextInt(128) : 128 + random.nextInt(INDEXED_POSTBYTES.size() - 128)))
                            .toList();
                }
                boolean needsNoMemory = List.of(0x4, 0x5, 0x8, 0xC).contains(opcode >> 4 & 0xF);
                yield InstructionCase.isBranch(opcode)
                        ? counting(16)
                        : random.ints(needsNoMemory ? 96 : 24, 0, 256).boxed().toList();
            }
        };
    }

    private static List<Integer> counting(int count) {
        return IntStream.range(0, count).mapToObj(i -> i & 0xFF).toList();
    }
}
