package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.debug.history.History;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.history.Span;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.machine.Key;
import org.sandtable.machine.Processor;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.system.tests.debug.Driver.MachineState;

class HistoryTest {
    private record Visit(Moment moment, MachineState state, String frames) {
        static Visit of(Driver driver) {
            Suspension stop = driver.await();
            return new Visit(
                    stop.moment(),
                    driver.state(),
                    stop.frames().stream()
                            .map(frame -> frame + " " + frame.variables())
                            .toList()
                            .toString());
        }
    }

    @Property(tries = 4, seed = "5", shrinking = ShrinkingMode.OFF)
    void backAndThenForwardGivesTheIdenticalMachine(@ForAll Game game, @ForAll long seed) throws Exception {
        var random = new Random(seed);
        Driver driver = game.debug();
        driver.play(random.nextInt(900));
        driver.runTo(game.at("call"));
        var visits = new ArrayList<Visit>();
        for (int i = 0; i < 8; i++) {
            Step step = Step.values()[random.nextInt(Step.TURN.ordinal())];
            driver.step(step);
            Visit here = Visit.of(driver);
            visits.add(here);

            Step back = List.of(Step.INSTRUCTION, Step.INTO, Step.OVER, Step.DECISION, Step.TURN)
                    .get(random.nextInt(5));
            assertThat(driver.stepBack(back).moment()).isLessThan(here.moment());
            driver.goTo(here.moment());
            assertThat(Visit.of(driver)).isEqualTo(here);

            if (step == Step.INTO || step == Step.DECISION) {
                driver.stepBack(step);
                driver.step(step);
                assertThat(Visit.of(driver)).isEqualTo(here);
            }
        }
        Collections.shuffle(visits, random);
        for (Visit visit : visits) {
            driver.goTo(visit.moment());
            assertThat(Visit.of(driver)).isEqualTo(visit);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDebuggerThatStopsAndStartsChangesNothingInTheGame(Game game) throws Exception {
        Driver driver = game.debug();
        for (int i = 0; i < 20; i++) {
            driver.runTo(game.at("consider"));
            driver.step(Step.INSTRUCTION);
        }
        driver.session().resume();
        driver.play(400);
        Computer bare = Computers.boot(driver.session().build().disk());
        while (bare.frames() < driver.session().computer().frames()) {
            bare.runFrame();
        }
        assertThat(driver.state()).isEqualTo(MachineState.of(bare));
    }

    @ParameterizedTest
    @EnumSource
    void runningBackwardsFindsEachEarlierHitAcrossSnapshots(Game game) throws Exception {
        Driver driver = game.debug();
        var hits = new ArrayDeque<Moment>();
        var everyFourth = new Breakpoint.Line(game.file(), game.line("count"), "asked % 4 == 0", 0);
        while (hits.size() < 3 || hits.peek().frame() < 700) {
            hits.push(driver.runTo(everyFourth).moment());
        }
        hits.pop();
        driver.session().setBreakpoints(List.of(everyFourth));
        for (Moment hit : hits) {
            driver.session().runBackwards();
            assertThat(driver.await().moment()).isEqualTo(hit);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPlayersKeysAreReplayedUntilANewOneIsPressed(Game game) throws Exception {
        Driver driver = new Driver(DebugSession.of(game.forPerson()));
        DebugSession session = driver.session();
        driver.play(400);
        Moment before = driver.suspend().moment();
        session.resume();
        for (String name : List.of("E", "S", "ENTER", "N", "D")) {
            session.press(new Key(name));
            driver.play(7);
            session.release(new Key(name));
            driver.play(60);
        }
        Moment after = driver.suspend().moment();
        MachineState state = driver.state();
        assertThat(session.recording().inputs()).hasSize(10);

        driver.goTo(before);
        assertThat(session.isInThePast()).isTrue();
        driver.goTo(after);
        assertThat(driver.state()).isEqualTo(state);

        driver.goTo(before);
        session.resume();
        driver.play(20);
        session.press(new Key("X"));
        driver.play(2);
        assertThat(session.isInThePast()).isFalse();
        assertThat(session.recording().end()).isLessThan(after);
        assertThat(session.recording().inputs())
                .extracting(Input::action)
                .containsExactly(
                        new Input.Press(new Key("E")),
                        new Input.Release(new Key("E")),
                        new Input.ReleaseAll(),
                        new Input.Press(new Key("X")));
    }

    @Test
    void snapshotsThinOutRatherThanGrowWithoutEnd() {
        var history = new History(Ti99.bare(), () -> () -> {}, List.of(), Moment.POWER_ON);
        long threeHours = 3 * 216_000;
        for (long frame = 0; frame < threeHours; frame++) {
            history.checkpointIfDue(new Moment(frame, 0, -1));
        }
        List<Long> frames = Stream.iterate(
                        history.checkpointBefore(new Moment(threeHours, 0, 0)),
                        Optional::isPresent,
                        later -> history.checkpointBefore(later.get()))
                .map(moment -> moment.get().frame())
                .toList();
        assertThat(frames).hasSizeBetween(450, 900).endsWith(1200L, 0L);
    }

    @ParameterizedTest
    @EnumSource
    void anObserverSeesEveryInstructionOfTheLastTurnAndLeavesAllAsItWas(Game game) throws Exception {
        Driver driver = game.debug();
        Span turn = driver.step(Step.DECISION).game().lastComputerTurn().orElseThrow();
        MachineState state = driver.state();
        var addresses = new ArrayList<Integer>();
        driver.session().observe(turn, addresses::add);
        assertThat(driver.state()).isEqualTo(state);

        Processor processor = driver.session().computer().processor();
        driver.goTo(turn.start());
        for (int address : addresses.subList(0, 100)) {
            assertThat(processor.register("PC")).isEqualTo(address);
            driver.step(Step.INSTRUCTION);
        }
        driver.goTo(turn.end());
        driver.stepBack(Step.INSTRUCTION);
        assertThat(addresses.subList(addresses.size() - 2, addresses.size())).contains(processor.register("PC"));
    }
}
