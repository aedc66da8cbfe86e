package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.Region;
import org.sandtable.debug.code.CodeMap;
import org.sandtable.debug.code.Seats;
import org.sandtable.debug.code.Unwinder;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.history.Span;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Footprint;
import org.sandtable.debug.machine.Labels;
import org.sandtable.debug.machine.Listing;
import org.sandtable.debug.machine.Profile;
import org.sandtable.debug.machine.Register;
import org.sandtable.debug.machine.Sheet;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.FrozenMemory;
import org.sandtable.games.Build;
import org.sandtable.machine.Processor;
import org.sandtable.system.tests.debug.Driver.MachineState;

class MachineLevelTest {
    @ParameterizedTest
    @EnumSource
    void aListingPutsEachLineAboveItsCodeAndNamesWhatThatUses(Game game) throws Exception {
        Driver driver = game.debug();
        Suspension stop = driver.runTo(game.at("count"));
        int next = stop.registers().get("PC");
        Listing listing = Listing.around(next, driver.session().build(), stop);
        int index = listing.indexOf(next).orElseThrow();

        assertThat(listing.title()).endsWith("probe." + game.decider);
        assertThat(((Listing.Source) listing.lines().get(index - 1)).text()).isEqualTo("asked += 1 // @count");
        assertThat(listing.positionOf(index).orElseThrow().line()).isEqualTo(game.line("count"));
        // The 6809 adds one to a word by its low byte first.
        assertThat(((Listing.Code) listing.lines().get(index)).names())
                .isEqualTo(game == Game.STRATEGO ? "asked" : "asked+1");
        assertThat(codeOf(listing).map(Listing.Code::names))
                .contains("worth")
                .anyMatch(names -> names.contains("best"))
                .anyMatch(names -> names.startsWith("line "));
    }

    @ParameterizedTest
    @EnumSource
    void everyInstructionThatRunsBeginsALineOfItsListing(Game game) throws Exception {
        Driver driver = game.debug();
        Suspension stop = driver.step(Step.DECISION);
        var run = new BitSet();
        driver.session().observe(stop.game().lastComputerTurn().orElseThrow(), run::set);
        Build build = driver.session().build();
        var listed = new BitSet();
        run.stream().filter(address -> !listed.get(address)).forEach(address -> codeOf(
                        Listing.around(address, build, stop))
                .map(Listing.Code::instruction)
                .filter(instruction -> !instruction.mnemonic().matches("DATA|FCB"))
                .forEach(instruction -> listed.set(instruction.address())));

        assertThat(run.cardinality()).isGreaterThan(300);
        assertThat(run.stream().filter(address -> !listed.get(address))).isEmpty();
    }

    private static Stream<Listing.Code> codeOf(Listing listing) {
        return listing.lines().stream().filter(Listing.Code.class::isInstance).map(Listing.Code.class::cast);
    }

    @ParameterizedTest
    @EnumSource
    void aStatusBitChangesAloneAndStaysChangedInAReplay(Game game) throws Exception {
        Driver driver = game.debug();
        driver.runTo(game.at("count"));
        Suspension stop = driver.step(Step.INSTRUCTION);
        Cpu cpu = Cpu.of(driver.session().build());
        Register status = registersOf(cpu)
                .filter(each -> !each.parts().isEmpty())
                .findFirst()
                .orElseThrow();
        Register carry = status.parts().stream()
                .filter(bit -> bit.name().equals("C"))
                .findFirst()
                .orElseThrow();
        int wanted = 1 - carry.valueAt(stop);

        driver.session().change(carry.assignment(stop, "" + wanted));

        assertThat(status.valueAt(driver.await()))
                .isEqualTo(status.valueAt(stop) ^ (cpu == Cpu.TMS9900 ? 0x1000 : 0x01));
        assertThat(List.of(status.textAt(driver.await(), cpu).split(" ")).contains("C"))
                .isEqualTo(wanted == 1);
        driver.stepBack(Step.INSTRUCTION);
        assertThat(carry.valueAt(driver.step(Step.INSTRUCTION))).isEqualTo(wanted);
        assertThat(registersOf(cpu).map(Register::name))
                .containsExactlyInAnyOrderElementsOf(stop.registers().keySet());
    }

    private static Stream<Register> registersOf(Cpu cpu) {
        return cpu.registers().stream().flatMap(group -> group.registers().stream());
    }

    @Test
    void aRegisterTakesANumberInAnyNotationIfItFits() throws Exception {
        Suspension stop = Game.WARGAME.debug().step(Step.INTO);
        Register a = registersOf(Cpu.MC6809)
                .filter(each -> each.name().equals("A"))
                .findFirst()
                .orElseThrow();

        for (String text : List.of("254", " $fe ", ">FE", "0xFE", "-2")) {
            assertThat(a.assignment(stop, text)).isEqualTo(new Input.SetRegister("A", 0xFE));
        }
        for (String text : List.of("", "FE", "1 2", "99999999999")) {
            assertThatThrownBy(() -> a.assignment(stop, text)).hasMessageContaining("is not a number");
        }
        assertThatThrownBy(() -> a.assignment(stop, "256")).hasMessage("A holds -128 to 255");
    }

    @ParameterizedTest
    @EnumSource
    void memoryIsFoundByNameOrNumberAndOnlyRamCanBeChanged(Game game) throws Exception {
        Driver driver = game.debug();
        Suspension stop = driver.runTo(game.at("count"));
        var labels = new Labels(driver.session().build().image());
        int asked = labels.addressOf(Seats.prefix(driver.top().seat()) + "probe.asked", stop);

        driver.session().change(new Input.Poke(asked, new byte[] {1, 2}));

        assertThat(driver.number("asked")).isEqualTo(258);
        assertThat(labels.around(asked + 1)).contains("asked+1");
        assertThat(labels.addressOf("pc", stop)).isEqualTo(driver.top().address());
        assertThat(labels.addressOf("a0F0", stop))
                .isEqualTo(labels.addressOf(">A0F0", stop))
                .isEqualTo(0xA0F0);
        assertThatThrownBy(() -> labels.addressOf("asked", stop))
                .hasMessageContainingAll("could be", "red:probe.asked", "blue:probe.asked");
        assertThatThrownBy(() -> labels.addressOf("10000", stop)).hasMessageContaining("is not a register");
        int device = game == Game.STRATEGO ? 0x8C00 : 0xFF20;
        assertThatThrownBy(() -> driver.session().change(new Input.Poke(device, new byte[1])))
                .hasMessageStartingWith("Only RAM");
    }

    @ParameterizedTest
    @EnumSource
    void lookingAtEverythingChangesNothingThatFollows(Game game) throws Exception {
        Driver looked = game.debug();
        for (int i = 0; i < 40; i++) {
            looked.play(3);
            Sheet.allOf(looked.session());
            new FrozenMemory(looked.session().computer().processor()).peek(0);
        }
        Driver alone = game.debug();
        alone.play(120);

        assertThat(looked.state()).isEqualTo(alone.state());
    }

    @ParameterizedTest
    @EnumSource
    void theFunctionsCyclesAddUpToTheTurnsAndAgreeWithTheCallStack(Game game) throws Exception {
        Driver driver = game.debug();
        Suspension stop = driver.step(Step.DECISION);
        Span turn = stop.game().lastComputerTurn().orElseThrow();
        MachineState before = driver.state();

        Profile profile = Profile.of(driver.session(), turn);

        assertThat(driver.state()).isEqualTo(before);
        assertThat(profile.entries().stream().mapToLong(Profile.Entry::self).sum())
                .isPositive()
                .isEqualTo(turn.end().cycles() - turn.start().cycles());
        assertThat(profile.seconds(game == Game.STRATEGO ? 3_000_000 : 1_789_773))
                .isBetween(0.999, 1.001);
        Profile.Entry worth = entry(profile, "probe.worth");
        assertThat(worth.calls())
                .isEqualTo(stop.game().decision().orElseThrow().considered().size());
        assertThat(worth.position().orElseThrow().line()).isEqualTo(game.line("luck"));
        assertThat(entry(profile, ".main").total()).isEqualTo(profile.cycles());
        // On the TI, a few cycles of each call are spent in a gate between two workspaces.
        assertThat(worth.total()).isGreaterThan(worth.self());
        assertThat(worth.total() - cyclesWithin("probe.worth", driver.session(), turn))
                .isBetween(0L, game == Game.STRATEGO ? 50 * worth.calls() : 0);
    }

    private static Profile.Entry entry(Profile profile, String name) {
        return profile.entries().stream()
                .filter(each -> each.function().endsWith(name))
                .findFirst()
                .orElseThrow();
    }

    /** By unwinding the machine's own stack at every instruction. */
    private static long cyclesWithin(String function, DebugSession session, Span span) {
        Processor processor = session.computer().processor();
        var map = new CodeMap(processor, session.build().image().debugTable());
        var unwinder = new Unwinder(session.build().edition().machine(), map, processor);
        var cycles = new AtomicLong();
        var entered = new AtomicLong(-1);
        session.observe(span, address -> {
            if (entered.get() >= 0) {
                cycles.addAndGet(processor.cycles() - entered.get());
            }
            boolean mayBe = entered.get() >= 0
                    || map.routineAt(address).orElseThrow().name().equals(function);
            boolean within = mayBe
                    && unwinder.activations().stream()
                            .anyMatch(call -> call.routine().name().equals(function));
            entered.set(within ? processor.cycles() : -1);
        });
        return cycles.get();
    }

    @ParameterizedTest
    @EnumSource
    void whatIsTakenAndWhatIsFreeFillTheMemory(Game game) throws Exception {
        Image image = game.forPerson().image();
        int loaded = image.segments().stream()
                .mapToInt(segment -> segment.bytes().length)
                .sum();
        int cleared = image.cleared().stream().mapToInt(Region::size).sum();

        for (Footprint footprint : List.of(Footprint.byName(image), Footprint.byModule(image))) {
            assertThat(footprint.free()).isEqualTo(footprint.capacity() - loaded - cleared);
            assertThat(footprint.parts().stream().map(Footprint.Part::size))
                    .isSortedAccordingTo(Comparator.reverseOrder());
            // Padding, to an even address or to the 6809's direct page, is no part.
            assertThat(loaded
                            + cleared
                            - footprint.parts().stream()
                                    .mapToInt(Footprint.Part::size)
                                    .sum())
                    .isBetween(0, 300);
        }
        assertThat(Footprint.byModule(image).parts().stream().map(Footprint.Part::name))
                .contains("red:probe", "(texts)");
    }
}
