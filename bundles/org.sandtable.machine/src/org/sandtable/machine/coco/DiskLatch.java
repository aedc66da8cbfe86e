package org.sandtable.machine.coco;

/** The disk cartridge's latch at $FF40, which runs the drives and couples the WD1773 to the CPU's HALT and NMI. */
final class DiskLatch {
    static final int ADDRESS = 0xFF40;

    /** Drive 0, motor on, double density. */
    private static final int RUNNING = 0x29;

    private static final int DRIVES_AND_SIDE = 0x47;
    private static final int DRIVE_0 = 0x01;
    private static final int MOTOR = 0x08;
    private static final int DOUBLE_DENSITY = 0x20;
    private static final int HALT_ENABLED = 0x80;

    /** Drives of the time promise full speed within half a second. */
    private static final long SPIN_UP = Clock.micros(500_000);

    private int value;
    private long atSpeedFrom;

    void write(int newValue, long now) {
        if (!motorOn()) {
            atSpeedFrom = now + SPIN_UP;
        }
        value = newValue;
    }

    /** Leaves the drive as it is just after a file has been read. */
    void startRunning() {
        value = RUNNING;
        atSpeedFrom = 0;
    }

    boolean selectsDrive() {
        return (value & DRIVES_AND_SIDE) == DRIVE_0;
    }

    boolean motorOn() {
        return (value & MOTOR) != 0;
    }

    boolean atSpeed(long now) {
        return motorOn() && now >= atSpeedFrom;
    }

    /** The same bit lets the controller's interrupt through to NMI. */
    boolean doubleDensity() {
        return (value & DOUBLE_DENSITY) != 0;
    }

    boolean haltEnabled() {
        return (value & HALT_ENABLED) != 0;
    }

    void disableHalt() {
        value &= ~HALT_ENABLED;
    }

    void copyFrom(DiskLatch other) {
        value = other.value;
        atSpeedFrom = other.atSpeedFrom;
    }
}
