package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Labels;
import org.sandtable.debug.session.Suspension;
import org.sandtable.ui.debug.machine.MachineViews;
import org.sandtable.workbench.tests.pages.Debugging;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.MachineLevel;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class MachineLevelTest {
    private static final String STRATEGO = """
            opponent idler

            import stratego.moves
            import stratego.view

            var marks: byte[32]

            fun chooseMove(ref move: Move): bool {
                marks[0] = 18
                return nextMove(move)
            }
            """;

    private static final String WARGAME = """
            opponent idler

            import wargame.routes
            import wargame.squares
            import wargame.view

            var marks: byte[32]

            fun move(number: byte, ref route: Route) {
                marks[0] = 18
            }

            fun planMoves() {
            }

            fun aim(number: byte): Square {
                return NOWHERE
            }
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private Debugging debugging;

    @AfterEach
    void closeTheViews() {
        MachineLevel.closeAll();
    }

    @Test
    void theTisMachineIsShownAndChanged() throws Exception {
        stopIn("stratego", STRATEGO, "random");
        stepByInstruction("chooseMove", "MOVB");
        changeRegisters("WP", "ST", 0x1000);

        workbench.menu("mv");
        MachineLevel.pointAt(0, 8, 11);
        MachineLevel.awaitLabel(MachineViews.VIDEO, "Pattern >21, line 3: bits >.. at >.10B; colours .*");

        readProfile("chooseMove");
        readMemoryMap();
        changeMemoryFromTheMap();
    }

    @Test
    void theCocosMachineIsShownAndChanged() throws Exception {
        stopIn("invasion-north", WARGAME, "idler");
        stepByInstruction("move", "STB");
        changeRegisters("S", "CC", 0x01);

        workbench.menu("mv");
        MachineLevel.pointAt(0, 3, 100);
        MachineLevel.awaitLabel(MachineViews.VIDEO, "x 3, y 100: colour \\d+ at \\$7BE81, .*");

        readProfile("move");
        readMemoryMap();
    }

    private void stopIn(String scenario, String opponent, String blue) throws Exception {
        ScenarioProject project = workbench.copyOf(scenario);
        project.project().getFile("idler.orders").create(opponent.getBytes(StandardCharsets.UTF_8), 0, null);
        project.configure(Map.of(
                "org.sandtable.players", "NONE",
                "org.sandtable.blueOpponent", blue,
                "org.sandtable.redOpponent", "idler",
                "org.sandtable.seed", "7",
                "org.sandtable.skipIntro", true));
        Debugging.toggleBreakpoint(project.open("idler.orders"), "marks[0] = 18");
        debugging = workbench.debug();
        debugging.awaitStop();
        workbench.menu("ma");
    }

    private int register(String name) {
        return debugging.game().suspension().orElseThrow().registers().get(name);
    }

    private void stepByInstruction(String function, String store) {
        int start = register("PC");
        MachineLevel.awaitArrowAt(start);
        MachineLevel.awaitLabel(MachineViews.DISASSEMBLY, ".*:idler\\." + function);
        String code = MachineLevel.disassembly();
        assertTrue(
                code.matches("(?s).*idler.orders:\\d+ +marks\\[0] = 18\n\u25B6.*" + store + " [^\n]* marks\n.*"), code);

        debugging.press(SWT.CTRL, SWT.F5);
        int second = register("PC");
        assertTrue(second > start && second <= start + 6, "one instruction on");
        MachineLevel.awaitArrowAt(second);
        MachineLevel.awaitRegister(
                "PC", Cpu.of(debugging.game().session().build()).address(second));
        debugging.press(SWT.CTRL, SWT.SHIFT, SWT.F5);
        MachineLevel.awaitArrowAt(start);

        MachineLevel.goTo("main.main");
        MachineLevel.awaitLabel(MachineViews.DISASSEMBLY, "\\w+\\.main\\.main");
        debugging.stopAfter(() -> debugging.clickTool("Step Instruction"));
        MachineLevel.awaitArrowAt(second);
    }

    private void changeRegisters(String pointer, String status, int carry) {
        int before = register(status);
        MachineLevel.zoomRegisters();
        MachineLevel.unfoldRegister(status);
        debugging.stopAfter(() -> MachineLevel.typeRegister("C (carry)", (before & carry) == 0 ? "1" : "0"));
        assertEquals(before ^ carry, register(status));
        MachineLevel.awaitRegister("C (carry)", (before & carry) == 0 ? "1" : "0");

        MachineLevel.typeRegister(pointer, "lots");
        var refusal = new Dialog("Cannot Change " + pointer);
        assertTrue(refusal.message().contains("'lots' is not a number"));
        refusal.closeWith("OK");
        MachineLevel.zoomRegisters();
    }

    private void readProfile(String function) {
        workbench.menu("mp");
        List<Long> own = numbers(MachineViews.PROFILE, 2);
        long turn = own.stream().mapToLong(cycles -> cycles).sum();
        MachineLevel.awaitLabel(MachineViews.PROFILE, String.format(Locale.ROOT, ".*: %,d cycles.*", turn));
        assertLargestFirst(own);

        MachineLevel.clickHeading(MachineViews.PROFILE, 5);
        assertLargestFirst(numbers(MachineViews.PROFILE, 5));
        assertEquals(turn, numbers(MachineViews.PROFILE, 5).get(0));
        MachineLevel.open(MachineViews.PROFILE, ".main.main");
        Ui.await(
                "the source of main",
                () -> Ui.page().getActiveEditor().getTitle().contains("main.orders"));
        assertTrue(MachineLevel.column(MachineViews.PROFILE, 0).stream()
                .anyMatch(name -> name.endsWith("idler." + function)));
    }

    private void readMemoryMap() {
        workbench.menu("me");
        int free = debugging.game().session().build().image().memoryMap().bytesFree();
        MachineLevel.awaitLabel(MachineViews.MEMORY_MAP, String.format(Locale.ROOT, "%,d bytes free.*", free));
        assertLargestFirst(numbers(MachineViews.MEMORY_MAP, 3));
    }

    private void changeMemoryFromTheMap() throws Exception {
        Suspension stop = debugging.game().suspension().orElseThrow();
        String marks = (stop.frames().get(0).seat().orElseThrow() + ":idler.marks").toLowerCase(Locale.ROOT);
        int address = new Labels(debugging.game().session().build().image()).addressOf(marks, stop);
        MachineLevel.open(MachineViews.MEMORY_MAP, marks);
        int line = address + 15 & ~15;
        Suspension changed = debugging.stopAfter(() -> MachineLevel.typeMemory(line, "2A000000"));
        assertEquals(
                "42",
                changed.frames()
                        .get(0)
                        .evaluate("marks[" + (line - address) + "]")
                        .text());
        MachineLevel.awaitMemory(line, "2A");

        workbench.menu("me");
        MachineLevel.groupByModule();
    }

    private static List<Long> numbers(String view, int column) {
        return MachineLevel.column(view, column).stream()
                .map(text -> Long.valueOf(text.replace(",", "")))
                .toList();
    }

    private static void assertLargestFirst(List<Long> numbers) {
        assertTrue(numbers.size() > 3);
        assertEquals(numbers.stream().sorted(Comparator.reverseOrder()).toList(), numbers);
    }
}
