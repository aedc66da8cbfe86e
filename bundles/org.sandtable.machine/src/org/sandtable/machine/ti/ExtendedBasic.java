package org.sandtable.machine.ti;

import org.sandtable.disk.DiskException;
import org.sandtable.disk.ExtendedBasicProgram;
import org.sandtable.disk.TiDisk;

/** Leaves the console as {@code RUN "DSK1.STRATEGO"} does, at the moment when BASIC links to the machine code. */
final class ExtendedBasic {
    private static final int[] VDP_REGISTERS = {0x00, 0xE0, 0x00, 0x20, 0x00, 0x06, 0x00, 0x07};

    /** BASIC is not there to return to, so the way back leads into the console ROM and faults. */
    private static final int RETURN_ADDRESS = 0x0070;

    private static final int GROM_READ_PORT = 0x9800;
    private static final int INTERRUPT_HOOK = 0x83C4;

    private ExtendedBasic() {}

    static void run(TiDisk disk, String name, Console console) throws DiskException {
        if (disk.find(name).filter(file -> file.type().equals(TiDisk.PROGRAM)).isEmpty()) {
            throw new DiskException("The disk has no program called " + name);
        }
        var program = ExtendedBasicProgram.read(disk.read(name));
        byte[] image = program.image();
        for (int i = 0; i < image.length; i++) {
            console.memory.poke(program.imageAddress() + i, image[i]);
        }
        for (int number = 0; number < VDP_REGISTERS.length; number++) {
            console.vdp.registers().set(number, VDP_REGISTERS[number]);
        }
        console.io.write(Tms9901.VDP_INTERRUPT, true);
        console.memory.setWord(INTERRUPT_HOOK, 0);
        console.memory.setWord(console.cpu.registerAddress(11), RETURN_ADDRESS);
        console.memory.setWord(console.cpu.registerAddress(13), GROM_READ_PORT);
        console.memory.setWord(console.cpu.registerAddress(15), DiskService.VDP_ADDRESS_PORT);
        console.cpu.pc = program.entry();
    }
}
