package org.sandtable.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request to stop, and keeps the process alive until this is closed, for a while at most. */
final class Interruption implements AutoCloseable {
    private static final int GRACE_SECONDS = 10;

    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean requested;

    Interruption() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::holdOn));
    }

    private void holdOn() {
        requested = true;
        try {
            closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    boolean isRequested() {
        return requested;
    }

    @Override
    public void close() {
        closed.countDown();
    }
}
