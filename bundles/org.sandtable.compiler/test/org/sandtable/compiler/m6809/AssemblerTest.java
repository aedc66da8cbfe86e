package org.sandtable.compiler.m6809;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.compiler.link.LinkException;

/** The expected bytes are from the opcode and postbyte tables of Motorola's MC6809 data sheet. */
class AssemblerTest {
    private static M6809.Assembly assemble(String source) throws LinkException {
        return M6809.assemble(Path.of("loader.asm"), source, 0x4000, Map.of("PIA", 0xFF00));
    }

    private static String hex(String source) throws LinkException {
        return HexFormat.of()
                .withUpperCase()
                .formatHex(assemble(source).segment().bytes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            SUBA 80 90 A0 B0
            SUBB C0 D0 E0 F0
            CMPA 81 91 A1 B1
            CMPB C1 D1 E1 F1
            SBCA 82 92 A2 B2
            SBCB C2 D2 E2 F2
            ANDA 84 94 A4 B4
            ANDB C4 D4 E4 F4
            BITA 85 95 A5 B5
            BITB C5 D5 E5 F5
            LDA 86 96 A6 B6
            LDB C6 D6 E6 F6
            EORA 88 98 A8 B8
            EORB C8 D8 E8 F8
            ADCA 89 99 A9 B9
            ADCB C9 D9 E9 F9
            ORA 8A 9A AA BA
            ORB CA DA EA FA
            ADDA 8B 9B AB BB
            ADDB CB DB EB FB
            SUBD 8300 93 A3 B3
            ADDD C300 D3 E3 F3
            CMPD 108300 1093 10A3 10B3
            CMPX 8C00 9C AC BC
            CMPY 108C00 109C 10AC 10BC
            CMPU 118300 1193 11A3 11B3
            CMPS 118C00 119C 11AC 11BC
            LDD CC00 DC EC FC
            LDX 8E00 9E AE BE
            LDY 108E00 109E 10AE 10BE
            LDU CE00 DE EE FE
            LDS 10CE00 10DE 10EE 10FE
            STA - 97 A7 B7
            STB - D7 E7 F7
            STD - DD ED FD
            STX - 9F AF BF
            STY - 109F 10AF 10BF
            STU - DF EF FF
            STS - 10DF 10EF 10FF
            JSR - 9D AD BD
            JMP - 0E 6E 7E
            NEG - 00 60 70
            COM - 03 63 73
            LSR - 04 64 74
            ROR - 06 66 76
            ASR - 07 67 77
            ASL - 08 68 78
            LSL - 08 68 78
            ROL - 09 69 79
            DEC - 0A 6A 7A
            INC - 0C 6C 7C
            TST - 0D 6D 7D
            CLR - 0F 6F 7F
            """)
    void everyModeHasItsOpcode(String mnemonic, String immediate, String direct, String indexed, String extended)
            throws LinkException {
        assertThat(hex(mnemonic + " <$12")).isEqualTo(direct + "12");
        assertThat(hex(mnemonic + " ,X")).isEqualTo(indexed + "84");
        assertThat(hex(mnemonic + " $12")).isEqualTo(extended + "0012");
        if (immediate.equals("-")) {
            assertThatThrownBy(() -> hex(mnemonic + " #$12")).hasMessageContaining("cannot take an immediate");
        } else {
            assertThat(hex(mnemonic + " #$12")).isEqualTo(immediate + "12");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NOP SYNC DAA SEX RTS ABX RTI MUL SWI SWI2 SWI3 | 1213191D393A3B3D3F103F113F
            NEGA COMA LSRA RORA ASRA ASLA LSLA ROLA DECA INCA TSTA CLRA | 40434446474848494A4C4D4F
            NEGB COMB LSRB RORB ASRB ASLB LSLB ROLB DECB INCB TSTB CLRB | 50535456575858595A5C5D5F
            """)
    void inherentInstructionsHaveTheirOpcodes(String mnemonics, String bytes) throws LinkException {
        assertThat(hex(mnemonics.replace(' ', '\n'))).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({
        "BRA,20,16", "BRN,21,1021", "BHI,22,1022", "BLS,23,1023", "BCC,24,1024", "BHS,24,1024", "BCS,25,1025",
        "BLO,25,1025", "BNE,26,1026", "BEQ,27,1027", "BVC,28,1028", "BVS,29,1029", "BPL,2A,102A", "BMI,2B,102B",
        "BGE,2C,102C", "BLT,2D,102D", "BGT,2E,102E", "BLE,2F,102F", "BSR,8D,17"
    })
    void branchesAreShortAndLong(String mnemonic, String near, String far) throws LinkException {
        assertThat(hex(mnemonic + " *")).isEqualTo(near + "FE");
        assertThat(hex("L" + mnemonic + " next\nnext:")).isEqualTo(far + "0000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            LDA ,Y             | A6A4
            LDA 15,U           | A64F
            LDA -16,S          | A670
            LDA 16,X           | A68810
            LDA -128,Y         | A6A880
            LDA 128,X          | A6890080
            LDA <1,X           | A68801
            LDA >1,X           | A6890001
            LDA A,X            | A686
            LDA B,Y            | A6A5
            LDA D,U            | A6CB
            LDA ,X+            | A680
            LDA ,Y++           | A6A1
            LDA ,-U            | A6C2
            LDA ,--S           | A6E3
            LDA 5,PC           | A68C05
            LDA *,PCR          | A68CFD
            LDY *,PCR          | 10AE8CFC
            LDA $5000,PCR      | A68D0FFC
            LDA [,X]           | A694
            LDA [1,Y]          | A6B801
            LDA [$200,U]       | A6D90200
            LDA [D,S]          | A6FB
            LDA [,X++]         | A691
            LDA [,--X]         | A693
            LDA [*,PCR]        | A69CFD
            JSR [$C004]        | AD9FC004
            LEAX 1,X           | 3001
            LEAY -1,Y          | 313F
            LEAS 2,S           | 3262
            LEAU D,X           | 338B
            PSHS D,X,CC        | 3417
            PULS A,DP,Y,U,PC   | 35EA
            PSHU B,S           | 3644
            PULU X             | 3710
            TFR A,DP           | 1F8B
            TFR S,PC           | 1F45
            EXG D,Y            | 1E02
            EXG B,CC           | 1E9A
            ORCC #$50          | 1A50
            ANDCC #%10101111   | 1CAF
            CWAI #$EF          | 3CEF
            lda #';' ; comment | 863B
            LDD #-2            | CCFFFE
            LDA PIA + 2*(4-3)  | B6FF02
            FCB 1,-1,'A        | 01FF41
            FDB $1234,*        | 12344000
            FCC "A; b"         | 413B2062
            FCC /HI/           | 4849
            RMB 3              | 000000
            """)
    void operandsAreEncoded(String line, String bytes) throws LinkException {
        assertThat(hex(line)).isEqualTo(bytes);
    }

    @Test
    void aBranchGrowsOnlyWhenItMust() throws LinkException {
        assertThat(hex("BEQ far\nRMB 127\nfar:")).startsWith("277F");
        assertThat(hex("BEQ far\nRMB 128\nfar:")).startsWith("10270080");
        assertThat(hex("back RMB 126\nBRA back")).endsWith("2080");
        assertThat(hex("back RMB 127\nBRA back")).endsWith("16FF7E");
        assertThat(hex("BRA near\nBRA far\nRMB 125\nnear RMB 3\nfar:")).startsWith("160080160080");
    }

    @Test
    void labelsAndEquatesMayBeUsedBeforeTheyAreDefined() throws LinkException {
        var assembly = assemble("start LDB #size\ntext: FCC \"abc\"\nsize EQU *-text");
        assertThat(assembly.labels()).isEqualTo(Map.of("start", 0x4000, "text", 0x4002, "size", 3));
        assertThat(assembly.segment().bytes()).startsWith(0xC6, 3);
    }

    @Test
    void howAFileWasSavedMakesNoDifference() throws LinkException {
        assertThat(hex("\uFEFF* title\r\n\r\nloop\tlda\t,x+  \r\n\tbne loop\r\n"))
                .isEqualTo("A68026FC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            LDQ #1       | 'LDQ #1' is not an instruction.
            LDA #256     | 256 does not fit 8 bits.
            LDA nowhere  | 'nowhere' is not defined.
            LDA          | Expected a number or a label at the end of the line.
            LDA 1,Q      | Expected X, Y, U or S at 'Q'.
            LDA [,X+]    | An indirect step must be by two.
            LDA <200,X   | The offset 200 does not fit 8 bits.
            LDA $FG      | 'FG' is not a number.
            LDA {x}      | {x} cannot stand here.
            LEAX $10     | LEAX needs an indexed operand, such as 1,X.
            TFR A,X      | A and X differ in size.
            PSHS S       | S cannot go on its own stack.
            RTS done     | Unexpected 'done'. A comment starts with ';'.
            first NOP    | 'first' is defined twice.
            n EQU n+n    | 'n' is defined by itself.
            EQU 1        | EQU needs a label.
            RMB -1       | Cannot reserve -1 bytes.
            """)
    void aFaultIsReportedAtItsLine(String line, String message) {
        assertThatThrownBy(() -> assemble("first NOP\n  " + line + "\nNOP"))
                .isInstanceOf(LinkException.class)
                .hasMessage("loader.asm:2:3: " + message);
    }
}
