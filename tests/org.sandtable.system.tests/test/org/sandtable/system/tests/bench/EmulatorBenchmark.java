package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.sandtable.compiler.Seating;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.system.tests.Checkout;
import org.sandtable.system.tests.OwnProcess;

/**
 * Our emulators beside MAME, on a shipped game's title screen, on the computer playing itself, and on a
 * {@link Computation}. Each side draws every frame into memory and makes its sound, and neither shows or plays them.
 */
@State(Scope.Thread)
public class EmulatorBenchmark {
    /** By then either game has finished with its disk. */
    private static final int LOADING_FRAMES = 900;

    private static final int COMMAND_FRAMES = 3000;

    /** What the computer does while it is timed. */
    public enum Stretch {
        IDLE("title screen"),
        PLAYING("the computer playing itself"),
        COMPUTING("pure computation behind the title screen");

        private final String description;

        Stretch(String description) {
            this.description = description;
        }
    }

    /** MAME's speed, and for the CoCo also its speed when it may leave out the frames that do not change. */
    private record Peer(double drawing, OptionalDouble skipping) {}

    @Param("")
    public String disk;

    @Param("IDLE")
    public Stretch stretch;

    @Param("0")
    public int frames;

    private Computer computer;
    private Computer.Snapshot start;
    private Computation computation;

    /** Starts in a frame that draws nothing new, since MAME is not told of a transfer to the VDP that is under way. */
    @Setup
    public void load() throws Exception {
        computer = Computers.boot(Files.readAllBytes(Path.of(disk)));
        while (computer.frames() < LOADING_FRAMES) {
            computer.runFrame();
        }
        boolean changing = true;
        while (changing) {
            changing = nextFrameDiffers();
            start = computer.snapshot();
            changing |= nextFrameDiffers();
        }
        if (stretch == Stretch.COMPUTING) {
            computation = new Computation(computer);
            start = computer.snapshot();
        }
    }

    @Benchmark
    public void play(Blackhole sink) {
        computer.restore(start);
        for (int frame = 0; frame < frames; frame++) {
            computer.runFrame();
            sink.consume(computer.picture());
            sink.consume(computer.takeSound());
        }
    }

    @ParameterizedTest
    @CsvSource({"stratego, 600, 30", "invasion-north, 1800, 5"})
    void besideMame(String scenario, int length, int target, @TempDir Path folder) throws Exception {
        Project project = Project.load(Checkout.scenario(scenario));
        frames = length;
        disk = Files.write(folder.resolve("idle.dsk"), project.disk()).toString();
        Peer mameIdle = compare(scenario, Stretch.IDLE, target, folder);
        compare(scenario, Stretch.COMPUTING, target, folder);

        var players = Seating.of(project.defaultOpponent(), project.defaultOpponent());
        byte[] exhibition =
                project.build(new Launch(players, Optional.of(1L), true)).disk();
        disk = Files.write(folder.resolve("playing.dsk"), exhibition).toString();
        compare(scenario, Stretch.PLAYING, target, folder);

        print(
                "`sandtable run` on " + scenario + " for " + COMMAND_FRAMES + " frames, warm-up included",
                speedOfTheCommand(scenario, folder.resolve("cache")),
                target,
                mameIdle);
    }

    private Peer compare(String scenario, Stretch timed, int target, Path folder) throws Exception {
        stretch = timed;
        load();
        computer.restore(start);
        var mame = new MameRun(computer, frames, true, folder);
        var peer = new Peer(
                mame.speed(),
                computer instanceof Coco3
                        ? OptionalDouble.of(new MameRun(computer, frames, false, folder).speed())
                        : OptionalDouble.empty());

        // The two differ by a few cycles in a hundred, so MAME ends near our last frame and not on it.
        double fromFirst = mame.differenceFrom(computer.picture());
        double fromNearest = fromFirst;
        int changes = 0;
        for (int frame = 0; frame < frames; frame++) {
            if (nextFrameDiffers()) {
                changes++;
                fromNearest = Math.min(fromNearest, mame.differenceFrom(computer.picture()));
            }
        }
        assertThat(fromNearest).as("MAME has drawn a picture that we drew").isLessThan(0.002);
        if (stretch == Stretch.PLAYING) {
            assertThat(fromNearest).as("MAME has played on").isLessThan(fromFirst);
        } else if (stretch == Stretch.COMPUTING) {
            assertThat(mame.wordAt(computation.counter()))
                    .as("MAME has done as much work")
                    .isGreaterThan(20)
                    .isCloseTo(computation.count(), withinPercentage(10));
        }

        double runs = new Jmh(EmulatorBenchmark.class, "play")
                .with("disk", disk)
                .with("stretch", stretch)
                .with("frames", frames)
                .callsPerSecond();
        double speed = runs * frames / computer.framesPerSecond();
        String what = "emulator: %s, %s (%d of %d frames change)";
        print(what.formatted(scenario, stretch.description, changes, frames), speed, target, peer);
        return peer;
    }

    private boolean nextFrameDiffers() {
        int[] before = computer.picture().pixels().clone();
        assertThat(computer.runFrame()).isEqualTo(Computer.Stop.END_OF_FRAME);
        return !Arrays.equals(before, computer.picture().pixels());
    }

    private static double speedOfTheCommand(String scenario, Path cache) throws Exception {
        Process command = OwnProcess.sandtable(
                        cache, "run", Checkout.scenario(scenario), "--frames=" + COMMAND_FRAMES, "--json")
                .start();
        String printed = new String(command.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(command.waitFor()).isZero();
        JsonObject result = JsonParser.parseString(printed).getAsJsonObject();
        assertThat(result.get("frames").getAsInt()).isEqualTo(COMMAND_FRAMES);
        return result.get("emulatedSeconds").getAsDouble()
                / result.get("hostSeconds").getAsDouble();
    }

    private static void print(String what, double speed, int target, Peer mame) {
        String skipping = mame.skipping.isEmpty()
                ? ""
                : String.format(Locale.ROOT, "; %.1f if it draws only changed frames", mame.skipping.getAsDouble());
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f times MAME, %.0f times real time | %d times MAME | MAME at %.1f times real time%s |%n",
                what,
                speed / mame.drawing,
                speed,
                target,
                mame.drawing,
                skipping);
    }
}
