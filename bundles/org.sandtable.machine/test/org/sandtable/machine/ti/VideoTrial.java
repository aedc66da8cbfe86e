package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.Programs.bytes;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.sandtable.machine.Picture;

/** Fills video memory with noise through the ports, and shows it in each mode with each kind of sprite. */
final class VideoTrial implements Trial {
    /** Sprites lie anywhere, on and off the screen; or are few and apart; or crowd one place. */
    private enum Placing {
        SCATTERED,
        APART,
        CROWDED
    }

    private record Scene(String name, String registers, Placing placing) {}

    private static final List<Scene> SCENES = List.of(
            new Scene("graphics-1", "00 E0 03 2C 05 36 07 14", Placing.SCATTERED),
            new Scene("graphics-1-magnified", "00 E1 0F FF 07 7F 02 F0", Placing.SCATTERED),
            new Scene("graphics-1-apart", "00 E2 F0 80 F9 86 F8 0B", Placing.APART),
            new Scene("graphics-2", "02 E2 06 FF 03 36 07 01", Placing.SCATTERED),
            new Scene("graphics-2-swapped", "02 E3 0E 7F 07 76 03 05", Placing.SCATTERED),
            new Scene("graphics-2-one-table", "02 E0 06 9F 00 36 07 0E", Placing.CROWDED),
            new Scene("graphics-2-masked", "02 E3 06 CB 01 36 07 03", Placing.CROWDED),
            new Scene("multicolour", "00 EB 02 00 01 20 04 07", Placing.SCATTERED),
            new Scene("text", "00 F0 02 00 03 20 04 F4", Placing.SCATTERED),
            new Scene("text-in-thirds", "02 F0 0E FF 03 20 04 1A", Placing.SCATTERED),
            new Scene("text-and-multicolour", "00 F8 02 00 03 20 04 6F", Placing.SCATTERED),
            new Scene("blanked", "00 A2 03 2C 05 36 07 1D", Placing.CROWDED));

    private static final int READINGS = Tms9918a.MEMORY_SIZE + 8;
    private static final int READING_COUNT = 6;

    private static final String AWAIT_FRAME = " 1F02 13FE ";
    private static final String READ_STATUS = " D020 8802 ";
    private static final String NOTE_STATUS = " DE60 8802 ";
    private static final String NOTE_DATA = " DE60 8800 ";

    private static final byte[] ROUTINE = bytes(Programs.send(0x8C02, 0x80, 0x81, 0x00, 0x40)
            + """
            0209 A000 0208 4000 D839 8C00 0608 16FC          ; the job's first 16K to video memory
            0201 8000 D839 8C02 D801 8C02 0221 0100          ; its next eight bytes to the registers
            0281 8800 16F7 04CC
            """
            + READ_STATUS + AWAIT_FRAME + READ_STATUS + AWAIT_FRAME + NOTE_STATUS
            // Reading runs ahead and wraps round; a write replaces what was read ahead.
            + Programs.send(0x8C02, 0xFF, 0x3F) + NOTE_DATA + NOTE_DATA
            + Programs.send(0x8C00, 0x5A) + NOTE_DATA + NOTE_DATA
            // Reading the status forgets half an address.
            + Programs.send(0x8C02, 0x11) + READ_STATUS + Programs.send(0x8C02, 0x34, 0x12) + NOTE_DATA
            + AWAIT_FRAME + READ_STATUS + AWAIT_FRAME + Bench.DONE);

    @Override
    public String recording() {
        return "screens.txt";
    }

    @Override
    public Bench bench() {
        return new Bench(
                Bench.blankRom().put(Bench.ROUTINE, ROUTINE),
                SCENES.stream().map(VideoTrial::job).toList(),
                false);
    }

    /** A line a scene: name, the status and five bytes read through the ports, the picture's size and checksum. */
    @Override
    public List<String> answers(Bench.Run run) {
        var lines = new ArrayList<String>();
        for (int i = 0; i < SCENES.size(); i++) {
            byte[] memory = run.outcomes().get(i).memory().array();
            Picture picture = run.outcomes().get(i).picture();
            ByteBuffer pixels = ByteBuffer.allocate(4 * picture.pixels().length);
            pixels.asIntBuffer().put(picture.pixels());
            var checksum = new CRC32();
            checksum.update(pixels);
            String readings =
                    HexFormat.ofDelimiter(" ").withUpperCase().formatHex(memory, READINGS, READINGS + READING_COUNT);
            lines.add("%s %s %dx%d %08X"
                    .formatted(SCENES.get(i).name(), readings, picture.width(), picture.height(), checksum.getValue()));
        }
        return lines;
    }

    private static byte[] job(Scene scene) {
        var random = new Random(scene.name().hashCode());
        byte[] memory = new byte[Tms9918a.MEMORY_SIZE];
        random.nextBytes(memory);
        byte[] registers = bytes(scene.registers());
        for (int sprite = 0; sprite < 32; sprite++) {
            int attributes = (registers[5] & 0x7F) * 128 + 4 * sprite;
            if (scene.placing() == Placing.APART) {
                memory[attributes] = (byte) (sprite == 9 ? 0xD0 : 24 * sprite - 8);
            } else if (scene.placing() == Placing.CROWDED) {
                memory[attributes] = (byte) (random.nextInt(100) - 30);
                memory[attributes + 1] = (byte) (random.nextInt(80) - 30);
            }
        }
        return ByteBuffer.allocate(READINGS).put(memory).put(registers).array();
    }
}
