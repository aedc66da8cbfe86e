package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Picture;
import org.sandtable.machine.Processor;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.system.tests.Checkout;

/**
 * Has MAME carry on a game from where our emulator stands. Without firmware MAME cannot load a disk, so it is given the
 * memory and the registers, and a stand-in ROM.
 */
final class MameRun {
    private static final int TI_VIDEO = 0x10000;
    private static final int COCO_BLOCKS = 0xFFA0;
    private static final byte NOP_6809 = 0x12;

    private final Path folder;
    private final ByteArrayOutputStream writes = new ByteArrayOutputStream();
    private final List<String> registers = new ArrayList<>();
    private final boolean isTi;
    private final double speed;
    private final BufferedImage last;
    private final ByteBuffer lastMemory;

    /** @param redraw whether MAME must draw a frame even if it is the same as the last */
    MameRun(Computer computer, int frames, boolean redraw, Path folder) throws IOException, InterruptedException {
        this.folder = folder;
        isTi = computer instanceof Ti99;
        String machine = isTi ? describe((Ti99) computer) : describe((Coco3) computer);
        Files.write(folder.resolve("writes.bin"), writes.toByteArray());
        Files.write(folder.resolve("registers.txt"), registers);
        try (InputStream script = MameRun.class.getResourceAsStream("timing.lua")) {
            Files.writeString(
                    folder.resolve("script.lua"),
                    "FRAMES, REDRAW = " + frames + ", " + redraw + "\n"
                            + new String(script.readAllBytes(), StandardCharsets.UTF_8));
        }
        double best = 0;
        for (int round = 0; round < Jmh.ROUNDS; round++) {
            best = Math.max(best, run(machine + " -seconds_to_run " + (frames / 50 + 1)));
        }
        speed = best;
        last = ImageIO.read(folder.resolve("last.png").toFile());
        lastMemory = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("last.bin")));
    }

    /** A word of the memory from $A000 to $DFFF, as MAME left it. */
    int wordAt(int address) {
        return lastMemory.getChar(address - 0xA000);
    }

    /** Emulated seconds a second, from the first frame of the game, in the best of its runs. */
    double speed() {
        return speed;
    }

    /** The share of a picture of ours that differs from MAME's last. Of the CoCo's, the border is left out. */
    double differenceFrom(Picture ours) {
        int width = isTi ? ours.width() : 320;
        int height = isTi ? ours.height() : 200;
        int[] theirs = last.getRGB(0, isTi ? 0 : 23, last.getWidth(), height, null, 0, last.getWidth());
        int different = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int pixel = theirs[y * last.getWidth() + (isTi ? x : 2 * x)] & 0xFFFFFF;
                int our = ours.rgb(x + (ours.width() - width) / 2, y + (ours.height() - height) / 2);
                different += pixel == our ? 0 : 1;
            }
        }
        return (double) different / (width * height);
    }

    private double run(String arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(
                List.of(Checkout.ROOT.resolve("releng/headless-mame").toString()));
        command.addAll(List.of(arguments.split(" ")));
        Process mame = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(mame.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        mame.waitFor();
        Matcher figure = Pattern.compile("(?m)^speed (\\S+)").matcher(printed);
        assertThat(figure.find()).as(printed).isTrue();
        return Double.parseDouble(figure.group(1));
    }

    /** The ROM waits for the game's next instruction to be in memory, sets the VDP's registers and returns there. */
    private String describe(Ti99 ti) throws IOException {
        Processor cpu = ti.processor();
        for (int address = 0; address < TI_VIDEO; address++) {
            if (cpu.isRam(address)) {
                write(address, cpu.peek(address));
            }
        }
        for (int address = 0; address < Ti99.VIDEO_MEMORY_SIZE; address++) {
            write(TI_VIDEO + address, ti.peekVideo(address));
        }
        int pc = cpu.register("PC");
        ByteBuffer rom = ByteBuffer.allocate(0x2000).put(hex("0100 0024")).position(0x24);
        rom.put(hex("8820 %04X 0100 16FC", pc)); // C @pc,@>0100; JNE back
        for (int i = 0; i < 16; i++) {
            rom.put(hex("D820 %04X 8C02", 0x102 + i)); // MOVB @>0102+i,@>8C02
        }
        rom.put(hex("0380")); // RTWP
        // The workspace is in the ROM too.
        rom.position(0x100).put((byte) cpu.peek(pc)).put((byte) cpu.peek(pc + 1));
        for (int number = 0; number < 8; number++) {
            rom.put((byte) ti.videoRegister(number)).put((byte) (0x80 | number));
        }
        rom.put(0x100 + 2 * 13, hex("%04X %04X %04X", cpu.register("WP"), pc, cpu.register("ST")));

        var high = ByteBuffer.allocate(0x1000);
        var low = ByteBuffer.allocate(0x1000);
        for (rom.rewind(); rom.hasRemaining(); low.put(rom.get())) {
            high.put(rom.get());
        }
        rom("ti99_4a/994a_rom_hb.u610", high.array());
        rom("ti99_4a/994a_rom_lb.u611", low.array());
        for (int grom = 0; grom < 3; grom++) {
            rom("ti99_4a/994a_grom%d.u50%d".formatted(grom, grom), new byte[6144]);
        }
        return "ti99_4a -ioport peb -ioport:peb:slot2 32kmem";
    }

    /** The ROM is all NOPs, so that the registers can be changed in the middle of any of its instructions. */
    private String describe(Coco3 coco) throws IOException {
        Processor cpu = coco.processor();
        write(0xFF90, 0x4C); // the MMU on
        write(0xFFDF, 0); // all RAM
        for (int block = 0x30; block < 0x40; block++) {
            write(COCO_BLOCKS, block);
            for (int at = 0; at < Coco3.BLOCK_SIZE; at++) {
                write(at, coco.peekPhysical(block * Coco3.BLOCK_SIZE + at));
            }
        }
        for (int address = COCO_BLOCKS; address < Coco3.PALETTE + 16; address++) {
            write(address, cpu.peek(address) & 0x3F);
        }
        // The rest cannot be read back, and is as the wargame sets it.
        int screen = coco.raster().orElseThrow().start() / 8;
        write(0xFF98, 0x80, 0x3E, 0, 0, 0, screen >> 8, screen & 0xFF, 0);
        write(0xFFD9, 0); // 1.79 MHz
        write(0xFF00, 0x00, 0x34, 0xFF, 0x34); // the directions of the PIAs' pins
        write(0xFF20, 0xFE, 0x34, 0xF8, 0x34);
        cpu.registerNames().forEach(name -> registers.add(name + "=" + cpu.register(name)));

        ByteBuffer rom = ByteBuffer.allocate(0x8000);
        while (rom.hasRemaining()) {
            rom.put(NOP_6809);
        }
        rom("coco3/coco3.rom", rom.put(0x7FFE, hex("8000")).array());
        rom("coco3/disk11.rom", new byte[0x2000]);
        return "coco3 -ramsize 128k";
    }

    private void write(int address, int... values) {
        for (int i = 0; i < values.length; i++) {
            writes.writeBytes(ByteBuffer.allocate(5)
                    .putInt(address + i)
                    .put((byte) values[i])
                    .array());
        }
    }

    private void rom(String name, byte[] contents) throws IOException {
        Path file = folder.resolve("roms").resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, contents);
    }

    private static byte[] hex(String format, Object... words) {
        return HexFormat.of().parseHex(format.formatted(words).replace(" ", ""));
    }
}
