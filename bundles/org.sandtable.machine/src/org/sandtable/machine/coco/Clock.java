package org.sandtable.machine.coco;

/** Emulated time in ticks of the colour carrier, kept in step with a CPU that has two speeds. */
final class Clock {
    static final int TICKS_PER_SECOND = 3_579_545;
    static final int TICKS_PER_LINE = 228;
    static final long NEVER = Long.MAX_VALUE;

    private final Mc6809 cpu;
    private boolean fast;
    private long tickOfChange;
    private long cycleOfChange;

    Clock(Mc6809 cpu) {
        this.cpu = cpu;
    }

    static long micros(long microseconds) {
        return microseconds * TICKS_PER_SECOND / 1_000_000;
    }

    long now() {
        return tickAt(cpu.cycles());
    }

    /** Of a cycle since the speed last changed. */
    long tickAt(long cycle) {
        return tickOfChange + (cycle - cycleOfChange << log2TicksPerCycle());
    }

    /** The first cycle count at which it is this late. */
    long cycleAt(long tick) {
        return cycleOfChange - (tickOfChange - tick >> log2TicksPerCycle());
    }

    /** Whether the CPU runs at 1.79 MHz, rather than 0.89. */
    boolean isFast() {
        return fast;
    }

    void setFast(boolean fast) {
        tickOfChange = now();
        cycleOfChange = cpu.cycles();
        this.fast = fast;
    }

    void copyFrom(Clock other) {
        fast = other.fast;
        tickOfChange = other.tickOfChange;
        cycleOfChange = other.cycleOfChange;
    }

    private int log2TicksPerCycle() {
        return fast ? 1 : 2;
    }
}
