package org.sandtable.machine.coco;

/**
 * The GIME's registers at $FF90-$FFDF, its timer and its interrupts. {@link Memory} is its MMU and {@link Video} draws
 * its picture. The serial, keyboard and cartridge interrupts never occur, and the field is always 60 Hz.
 */
final class Gime {
    static final int FIRST_ADDRESS = 0xFF90;
    static final int LINES = 262;

    static final int INIT0 = 0xFF90;
    static final int VIDEO_MODE = 0xFF98;
    static final int RESOLUTION = 0xFF99;
    static final int BORDER = 0xFF9A;
    static final int SCREEN_HIGH = 0xFF9D;
    static final int SCREEN_LOW = 0xFF9E;
    static final int HORIZONTAL_OFFSET = 0xFF9F;
    static final int MMU = 0xFFA0;
    static final int PALETTE = 0xFFB0;
    static final int FAST_CLOCK = 0xFFD9;

    private static final int INIT1 = 0xFF91;
    private static final int IRQ_SOURCES = 0xFF92;
    private static final int FIRQ_SOURCES = 0xFF93;
    private static final int TIMER_HIGH = 0xFF94;
    private static final int TIMER_LOW = 0xFF95;
    private static final int SAM = 0xFFC0;
    private static final int SLOW_CLOCK = 0xFFD8;
    private static final int ROM_MODE = 0xFFDE;
    private static final int RAM_MODE = 0xFFDF;

    // Bits of INIT0 and INIT1.
    private static final int COCO2_VIDEO = 0x80;
    private static final int IRQ_ENABLED = 0x20;
    private static final int FIRQ_ENABLED = 0x10;
    private static final int DISK_SELECT = 0x04;
    private static final int FAST_TIMER = 0x20;

    // Interrupt sources.
    private static final int TIMER = 0x20;
    private static final int HORIZONTAL_BORDER = 0x10;
    private static final int VERTICAL_BORDER = 0x08;

    // By bits 6 and 5 of RESOLUTION. Lines are counted from the start of field sync.
    private static final int[] BODY_LINES = {192, 200, 0, 225};
    private static final int[] BODY_END = {236, 242, -1, 252};

    private final Memory memory;
    private final Clock clock;
    private final byte[] registers = new byte[SAM - FIRST_ADDRESS];
    private int pendingIrq;
    private int pendingFirq;
    private long timerDue = Clock.NEVER;

    Gime(Memory memory, Clock clock) {
        this.memory = memory;
        this.clock = clock;
    }

    /** What was last written to a register below $FFC0. */
    int register(int address) {
        return registers[address - FIRST_ADDRESS] & 0xFF;
    }

    /** The top two bits of the MMU and palette registers float. They read as 01, so that relying on them shows. */
    int peek(int address) {
        return switch (address & 0xFFF0) {
            case MMU -> 0x40 | memory.block(address - MMU);
            case PALETTE -> 0x40 | register(address) & 0x3F;
            default -> address == IRQ_SOURCES ? pendingIrq : address == FIRQ_SOURCES ? pendingFirq : Board.FLOATING;
        };
    }

    int read(int address) {
        int value = peek(address);
        if (address == IRQ_SOURCES) {
            pendingIrq = 0;
        } else if (address == FIRQ_SOURCES) {
            pendingFirq = 0;
        }
        return value;
    }

    void write(int address, int value) {
        boolean changesTimerRate = address == INIT1 && ((value ^ register(INIT1)) & FAST_TIMER) != 0;
        if (address < SAM) {
            registers[address - FIRST_ADDRESS] = (byte) value;
        }
        switch (address) {
            case INIT0 -> memory.setInit0(value);
            case INIT1 -> {
                memory.setTask(value & 1);
                if (changesTimerRate) {
                    startTimer(clock.now());
                }
            }
            case IRQ_SOURCES -> pendingIrq &= value;
            case FIRQ_SOURCES -> pendingFirq &= value;
            case TIMER_HIGH -> startTimer(clock.now());
            case SLOW_CLOCK, FAST_CLOCK -> clock.setFast(address == FAST_CLOCK);
            case ROM_MODE, RAM_MODE -> memory.setAllRam(address == RAM_MODE);
            default -> {
                if ((address & 0xFFF0) == MMU) {
                    memory.setBlock(address - MMU, value);
                }
            }
        }
    }

    boolean irq() {
        return pendingIrq != 0 && (register(INIT0) & IRQ_ENABLED) != 0;
    }

    boolean firq() {
        return pendingFirq != 0 && (register(INIT0) & FIRQ_ENABLED) != 0;
    }

    boolean selectsDisk() {
        return (register(INIT0) & DISK_SELECT) != 0;
    }

    boolean showsCoco2Video() {
        return (register(INIT0) & COCO2_VIDEO) != 0;
    }

    int bodyLines() {
        return BODY_LINES[fieldSize()];
    }

    void beginLine(int line) {
        raise(line == BODY_END[fieldSize()] ? HORIZONTAL_BORDER | VERTICAL_BORDER : HORIZONTAL_BORDER);
    }

    /** The first line after this one whose beginning may change something here. {@link #LINES} is the next frame's. */
    int nextEventfulLine(int line) {
        if (((register(IRQ_SOURCES) & ~pendingIrq | register(FIRQ_SOURCES) & ~pendingFirq) & HORIZONTAL_BORDER) != 0) {
            return line + 1;
        }
        return line < BODY_END[fieldSize()] ? BODY_END[fieldSize()] : LINES;
    }

    long nextEvent() {
        return timerDue;
    }

    void catchUp() {
        while (timerDue <= clock.now()) {
            raise(TIMER);
            startTimer(timerDue);
        }
    }

    void copyFrom(Gime other) {
        System.arraycopy(other.registers, 0, registers, 0, registers.length);
        pendingIrq = other.pendingIrq;
        pendingFirq = other.pendingFirq;
        timerDue = other.timerDue;
    }

    private int fieldSize() {
        return showsCoco2Video() ? 0 : register(RESOLUTION) >> 5 & 3;
    }

    /** The GIME of 1986 counts two more than it is told; that of 1987, one. This is the first. */
    private void startTimer(long from) {
        int count = (register(TIMER_HIGH) & 0x0F) << 8 | register(TIMER_LOW);
        long step = (register(INIT1) & FAST_TIMER) != 0 ? 1 : Clock.TICKS_PER_LINE;
        timerDue = count == 0 ? Clock.NEVER : from + (count + 2) * step;
    }

    private void raise(int sources) {
        pendingIrq |= sources & register(IRQ_SOURCES);
        pendingFirq |= sources & register(FIRQ_SOURCES);
    }
}
