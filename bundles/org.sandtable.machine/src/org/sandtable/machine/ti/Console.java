package org.sandtable.machine.ti;

import java.util.Random;
import org.sandtable.machine.MatrixKeyboard;

/** The chips, wired together. */
final class Console {
    private static final long NOISE_SEED = 9900;

    final Memory memory = new Memory();
    final Tms9918a vdp = new Tms9918a();
    final SoundTrack sound = new SoundTrack();
    final MatrixKeyboard keyboard = new MatrixKeyboard(KeyLayout.KEYS);
    final Tms9901 io = new Tms9901(vdp, keyboard);
    final DiskService diskService = new DiskService(memory, vdp);
    final DiskController diskController = new DiskController(this::serveDiskCall);
    final Bus bus = new Bus(memory, vdp, sound, io, diskController);
    final Tms9900 cpu = new Tms9900(bus);

    /** Memory starts as noise, so that a program which counts on finding it clear fails here too. */
    void powerUp() {
        var noise = new Random(NOISE_SEED);
        memory.fillWithNoise(noise);
        vdp.fillWithNoise(noise);
        diskService.powerUp();
        cpu.wp = DiskService.GPL_WORKSPACE;
    }

    void copyFrom(Console other) {
        memory.copyFrom(other.memory);
        vdp.copyFrom(other.vdp);
        sound.copyFrom(other.sound);
        keyboard.copyFrom(other.keyboard);
        io.copyFrom(other.io);
        diskService.copyFrom(other.diskService);
        diskController.copyFrom(other.diskController);
        bus.copyFrom(other.bus);
        cpu.copyFrom(other.cpu);
    }

    private void serveDiskCall() {
        diskService.serve(cpu);
    }
}
