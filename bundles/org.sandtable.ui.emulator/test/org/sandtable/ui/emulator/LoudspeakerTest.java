package org.sandtable.ui.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;

class LoudspeakerTest {
    private final ByteArrayOutputStream queued = new ByteArrayOutputStream();
    private int capacity;

    /** A card that never gets round to playing. */
    private final SourceDataLine card = (SourceDataLine) Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {SourceDataLine.class},
            (proxy, method, arguments) -> answer(method, arguments));

    private Object answer(Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "open" -> capacity = (int) arguments[1];
            case "getBufferSize" -> capacity;
            case "available" -> capacity - queued.size();
            case "write" -> {
                queued.write((byte[]) arguments[0], (int) arguments[1], (int) arguments[2]);
                yield arguments[2];
            }
            default -> null;
        };
    }

    @Test
    void samplesGoOutLowByteFirstBehindSomeSilence() {
        new Loudspeaker(() -> card).play(() -> new short[] {0x1234, -2});
        assertThat(queued.toByteArray()).startsWith(new byte[1000]).endsWith(0x34, 0x12, -2, -1);
    }

    @Test
    void aFullCardIsNotWaitedFor() {
        var speaker = new Loudspeaker(() -> card);
        for (int frame = 0; frame < 60; frame++) {
            speaker.play(() -> new short[735]);
        }
        assertThat(queued.size()).isEqualTo(capacity);
    }

    @Test
    void withNoSoundCardNoSoundIsMade() {
        new Loudspeaker(() -> null).play(() -> fail("The samples were asked for"));
    }
}
