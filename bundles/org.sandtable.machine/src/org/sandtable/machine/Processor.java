package org.sandtable.machine;

import java.util.List;

/** A debugger's way into a CPU and the memory that it sees. Nothing here takes emulated time or touches a device. */
public interface Processor {
    /** The registers by their data-sheet names; {@code PC} is always among them. */
    List<String> registerNames();

    int register(String name);

    void setRegister(String name, int value);

    /** Whether the CPU sees RAM there at present, and not ROM, a device or nothing. */
    boolean isRam(int address);

    int peek(int address);

    void poke(int address, int value);

    /** Clock cycles since power-on, wait states included. */
    long cycles();
}
