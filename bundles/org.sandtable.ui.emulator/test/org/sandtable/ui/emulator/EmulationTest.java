package org.sandtable.ui.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.PlainSession;
import org.sandtable.debug.session.Session;
import org.sandtable.debug.session.Step;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.ExtendedBasicProgram;
import org.sandtable.disk.TiDisk;
import org.sandtable.games.Build;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Key;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.ui.emulator.Emulation.State;

@Timeout(60)
class EmulationTest {
    private static final String LOOP = "0300 0000 10FF"; // LIMI 0; JMP $
    private static final String QUIT = "0420 0000"; // BLWP @0
    private static final String ILLEGAL = "0000";

    private final BlockingQueue<State> states = new LinkedBlockingQueue<>();
    private Emulation emulation;

    private void start(String code) throws DiskException {
        TiDisk disk = TiDisk.format("TEST");
        byte[] program = HexFormat.of().parseHex(code.replace(" ", ""));
        disk.write(Ti99.BOOT_FILE, ExtendedBasicProgram.hiding(program).file());
        // A plain session looks at nothing but the disk.
        var build = new Build(null, List.of(), List.of(), Seating.EMPTY, null, disk.image());
        start(new PlainSession(build));
    }

    private void start(Session session) {
        emulation = new Emulation("Test", session, image -> {});
        emulation.addListener(() -> states.add(emulation.state()));
        emulation.start();
    }

    private <T> T ask(Function<Computer, T> question) {
        var answer = new CompletableFuture<T>();
        emulation.submit(computer -> answer.complete(question.apply(computer)));
        return answer.join();
    }

    @AfterEach
    void terminateAlwaysWorks() throws InterruptedException {
        emulation.terminate();
        emulation.awaitTermination();
        assertThat(emulation.state()).isEqualTo(State.TERMINATED);
    }

    @Test
    void aProgramThatResetsTheComputerHasEndedAndCanBeRunAgain() throws Exception {
        start(QUIT);
        assertThat(states.take()).isEqualTo(State.ENDED);
        emulation.reset();
        assertThat(states.take()).isEqualTo(State.RUNNING);
        assertThat(states.take()).isEqualTo(State.ENDED);
    }

    @Test
    void aDebuggerSuspendsAnEndlessLoopAndItCanBeTerminatedAtFullSpeed() throws Exception {
        String stuck = """
                opponent stuck
                import stratego.moves
                import stratego.view
                fun chooseMove(ref move: Move): bool {
                    while true {
                        move.to += 1
                    }
                }
                """;
        Path folder = Path.of(System.getProperty("sandtable.root"), "scenarios", "stratego");
        Build build = Project.load(folder, Map.of("stuck.orders", stuck))
                .build(new Launch(Seating.of("stuck", "stuck"), Optional.of(1L), true));
        var session = DebugSession.of(build);
        session.step(Step.DECISION);
        start(session);
        assertThat(states.take()).isEqualTo(State.SUSPENDED);
        assertThat(session.suspension().orElseThrow().cause().describe()).contains("never ends");

        emulation.execute(session::runBackwards);
        assertThat(states.take()).isEqualTo(State.RUNNING);
    }

    @Test
    void aFaultSaysWhereItHappened() throws Exception {
        start(ILLEGAL);
        assertThat(states.take()).isEqualTo(State.FAULTED);
        assertThat(emulation.fault()).contains("PC");
    }

    @Test
    void aPausedEmulationSleepsWithNoAlarmSet() throws Exception {
        start(LOOP);
        emulation.setPaused(true);
        Thread thread = ask(computer -> Thread.currentThread());
        long frames = ask(Computer::frames);
        while (thread.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        assertThat(ask(Computer::frames)).isEqualTo(frames);
    }

    /** Requests are answered between ticks, so the frames that they see show how many a tick runs. */
    @Test
    void fastForwardRunsEightFramesToATickUntilItIsTurnedOff() throws Exception {
        start("020C 0006 3600" + LOOP); // a look at the keys ends the hurry to load
        while (!ask(computer -> computer.keyboard().hasBeenRead())) {
            Thread.onSpinWait();
        }
        emulation.setFastForward(true);
        long first = ask(Computer::frames);
        long frames = first;
        while (frames < first + 40) {
            frames = ask(Computer::frames);
            assertThat((frames - first) % 8).isZero();
        }
        emulation.setFastForward(false);
        while ((frames - first) % 8 == 0) {
            frames = ask(Computer::frames);
        }
    }

    @Test
    void keysPressedDuringAPauseAreDropped() throws Exception {
        start(LOOP);
        emulation.setPaused(true);
        emulation.press(new Key("E"));
        assertThat(this.<Boolean>ask(computer -> computer.keyboard().isSettled()))
                .isTrue();
        emulation.setPaused(false);
        emulation.press(new Key("E"));
        assertThat(this.<Boolean>ask(computer -> computer.keyboard().isSettled()))
                .isFalse();
    }

    @Test
    void everyKeyInTheGuidesIsOneThatItsComputerHas() throws Exception {
        start(LOOP);
        for (Computer computer : new Computer[] {Ti99.bare(), Coco3.bare()}) {
            assertThat(Console.of(computer).keys())
                    .allSatisfy(use -> assertThat(computer.keyboard().keys()).containsAll(use.keys()));
        }
    }
}
