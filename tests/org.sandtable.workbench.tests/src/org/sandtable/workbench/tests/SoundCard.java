package org.sandtable.workbench.tests;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.SourceDataLine;

/** A sound card that plays in real time, to nobody, and counts the times that it runs dry. */
final class SoundCard {
    private double bytesANanosecond;
    private int capacity;
    private boolean playing;
    private long runsDryAt;
    private long played;
    private int gaps;

    SourceDataLine line() {
        return (SourceDataLine) Proxy.newProxyInstance(
                SoundCard.class.getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (proxy, method, arguments) -> answer(method, arguments));
    }

    synchronized int gaps() {
        return gaps;
    }

    synchronized boolean hasPlayed() {
        return played > 0;
    }

    private synchronized Object answer(Method method, Object[] arguments) {
        long now = System.nanoTime();
        long queued = playing ? Math.max(0, runsDryAt - now) : 0;
        return switch (method.getName()) {
            case "open" -> {
                var format = (AudioFormat) arguments[0];
                bytesANanosecond = format.getFrameRate() * format.getFrameSize() / 1e9;
                capacity = (int) arguments[1];
                playing = false;
                yield null;
            }
            case "getBufferSize" -> capacity;
            case "available" -> capacity - (int) (queued * bytesANanosecond);
            case "write" -> {
                int count = (int) arguments[2];
                gaps += playing && queued == 0 ? 1 : 0;
                playing = true;
                played += count;
                runsDryAt = now + queued + (long) (count / bytesANanosecond);
                yield count;
            }
            default -> null;
        };
    }
}
