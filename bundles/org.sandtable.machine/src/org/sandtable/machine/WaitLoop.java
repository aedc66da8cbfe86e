package org.sandtable.machine;

/**
 * Spares a CPU from going round a loop that only polls a chip. If it comes to a poll twice with the same registers, and
 * nothing has changed between, then every round is alike until a chip next acts. Counting the cycles of those rounds
 * leaves the computer exactly as running them would.
 */
public final class WaitLoop {
    private boolean undisturbed;
    private long registers;
    private long otherRegisters;
    private long polledAt;

    /** Something has changed, or has been seen by a debugger, so the last poll says nothing about the next. */
    public void disturb() {
        undisturbed = false;
    }

    /**
     * Notes a read that has no effect on its chip. The registers may be packed in any way that loses none.
     *
     * @param deadline the cycle count at which a chip may next act
     * @return the cycles of the whole rounds that end before then, or 0
     */
    public long poll(long newRegisters, long newOtherRegisters, long now, long deadline) {
        boolean repeats = undisturbed && newRegisters == registers && newOtherRegisters == otherRegisters;
        long round = now - polledAt;
        long skipped = repeats && round > 0 && now < deadline ? (deadline - 1 - now) / round * round : 0;
        undisturbed = true;
        registers = newRegisters;
        otherRegisters = newOtherRegisters;
        polledAt = now + skipped;
        return skipped;
    }
}
