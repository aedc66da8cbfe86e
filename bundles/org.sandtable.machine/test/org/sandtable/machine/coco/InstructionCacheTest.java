package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sandtable.machine.Computer.Snapshot;

/** Code that has run once, and is then changed in some way, runs as it is now. */
class InstructionCacheTest {
    @Test
    void aLoopCanChangeTheInstructionThatComesNext() {
        Coco3 computer = runAFrame("""
                5F 8605  ; CLRB, LDA #5
                B7 4007  ; STA operand
                CB00     ; ADDB #operand
                4A 26F8  ; DECA, BNE back to the STA
                20FE""");
        assertThat(computer.processor().register("B")).isEqualTo(5 + 4 + 3 + 2 + 1);
    }

    @Test
    void aWriteThroughAnotherSlotChangesCode() {
        Coco3 computer = runAFrame("""
                863A B7FFA3  ; this block is at $6000 as well
                8D09         ; BSR
                7C 6011      ; INC the routine's operand
                8D04 20FE 1212
                C607 39      ; LDB #7, RTS""");
        assertThat(computer.processor().register("B")).isEqualTo(8);
    }

    @Test
    void anotherBlockBringsOtherCode() {
        Coco3 computer = runAFrame("""
                8E5C39 BF6000         ; INCB, RTS at $6000
                8630 B7FFA3 8E5839 BF6000  ; ASLB, RTS there in block $30
                C603 BD6000
                863B B7FFA3 BD6000 20FE""");
        assertThat(computer.processor().register("B")).isEqualTo(3 * 2 + 1);
    }

    @Test
    void aPokeAndARestoredSnapshotBothCount() {
        Coco3 computer = runAFrame("C601 20FC"); // LDB #1, for ever
        Snapshot before = computer.snapshot();
        computer.processor().poke(Programs.ORIGIN + 1, 2);
        computer.runFrame();
        assertThat(computer.processor().register("B")).isEqualTo(2);
        computer.restore(before);
        computer.runFrame();
        assertThat(computer.processor().register("B")).isEqualTo(1);
    }

    private static Coco3 runAFrame(String code) {
        Coco3 computer = Programs.load(code);
        computer.runFrame();
        assertThat(computer.halt()).isEmpty();
        return computer;
    }
}
