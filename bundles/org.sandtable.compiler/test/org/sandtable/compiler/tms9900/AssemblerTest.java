package org.sandtable.compiler.tms9900;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Layout;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.link.LinkException;

class AssemblerTest {
    private static final int ORIGIN = 0xA000;

    private static Assembler.Assembled assemble(String source) throws LinkException {
        return Assembler.assemble(Path.of("test.a99"), source, ORIGIN, Map.of("VDPWD", 0x8C00));
    }

    private static String hex(String source) throws LinkException {
        return HexFormat.of().withUpperCase().formatHex(assemble(source).bytes());
    }

    /** The opcodes and formats are those of the TMS9900 data manual's instruction tables. */
    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            A R1,R2 = A081
            AB *R3,R4 = B113
            C *R5+,*R6 = 85B5
            CB @>1234,R0 = 90201234
            MOV @>1234(R7),@>5678(R8) = CA2712345678
            MOVB R0,@VDPWD = D8008C00
            S R15,*R14+ = 6F8F
            SB R1,R1 = 7041
            SOC 1,2 = E081
            SOCB r1,r2 = F081
            SZC R1,R2 = 4081
            SZCB R1,R2 = 5081
            COC R1,R2 = 2081
            CZC R1,R2 = 2481
            XOR *R1,R2 = 2891
            MPY R3,R4 = 3903
            DIV @2,R4 = 3D200002
            XOP R1,15 = 2FC1
            LDCR R1,3 = 30C1
            STCR R1,16 = 3401
            BLWP @0 = 04200000
            B *R11 = 045B
            RT = 045B
            X R5 = 0485
            CLR *R1+ = 04F1
            NEG R1 = 0501
            INV R1 = 0541
            INC R1 = 0581
            INCT R1 = 05C1
            DEC R1 = 0601
            DECT R1 = 0641
            BL @$ = 06A0A000
            SWPB R1 = 06C1
            SETO R1 = 0701
            ABS R1 = 0741
            SRA R1,15 = 08F1
            SRL R2,8 = 0982
            SLA R3,0 = 0A03
            SRC R4,R0 = 0B04
            LI R1,-2 = 0201FFFE
            AI R2,2*3+1 = 02220007
            ANDI R3,>FF00 = 0243FF00
            ORI R4,>4000 = 02644000
            CI R5,'A' = 02850041
            STWP R6 = 02A6
            STST R7 = 02C7
            LWPI >83E0 = 02E083E0
            LIMI 2 = 03000002
            IDLE = 0340
            RSET = 0360
            RTWP = 0380
            CKON = 03A0
            CKOF = 03C0
            LREX = 03E0
            NOP = 1000
            JMP $ = 10FF
            JLT $+256 = 117F
            JLE $-254 = 1280
            JEQ $+4 = 1301
            JHE $+4 = 1401
            JGT $+4 = 1501
            JNE $+4 = 1601
            JNC $+4 = 1701
            JOC $+4 = 1801
            JNO $+4 = 1901
            JL $+4 = 1A01
            JH $+4 = 1B01
            JOP $+4 = 1C01
            SBO 0 = 1D00
            SBZ -1 = 1EFF
            TB 2 = 1F02
            """)
    void anInstructionHasTheDataManualsEncoding(String source, String expected) throws LinkException {
        assertThat(hex(source)).isEqualTo(expected);
    }

    @Test
    void directivesLayOutDataAndWordsAlignThemselves() throws LinkException {
        String source = """
                SIZE  EQU  LAST-NAME
                NAME  TEXT 'DSK'
                WORDS DATA SIZE,>ABCD
                      BYTE 1,-1,2
                      EVEN
                      BSS  1
                LAST  JMP  WORDS
                """;
        assertThat(hex(source)).isEqualTo("44534B00" + "000EABCD" + "01FF0200" + "0000" + "10FA");
        assertThat(assemble(source).labels())
                .isEqualTo(Map.of("SIZE", 14, "NAME", ORIGIN, "WORDS", ORIGIN + 4, "LAST", ORIGIN + 14));
    }

    @Test
    void lineEndsCaseAndCommentsMakeNoDifference() throws LinkException {
        assertThat(hex("\uFEFF* wait\r\n\r\nagain:\tdec r1 ; once more\r\n jne again\r\n"))
                .isEqualTo("060116FE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '"', textBlock = """
            MOVE R1,R2 = is not an instruction
            MOV R1 = Expected ','
            MOV R16,R1 = Expected a register
            MOV @2(R0),R1 = R0 cannot be an index
            LI R1,>10000 = does not fit 16 bits
            SLA R1,16 = Expected 0 to 15, not 16
            JMP $+258 = too far
            JMP $+3 = odd address
            B @NOWHERE = 'NOWHERE' is not defined
            CLR {counter} = {counter} is no register
            EQU 3 = EQU needs a label
            RT R1 = Unexpected 'R1'
            """)
    void aFaultIsReportedAtItsLine(String line, String complaint) {
        assertThatThrownBy(() -> assemble("  NOP\n  " + line))
                .isInstanceOf(LinkException.class)
                .hasMessageStartingWith("test.a99:2:3: ")
                .hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource({
        "EQUAL, 254, 137F",
        "EQUAL, 256, 16020460A106",
        "GREATER, 256, 110313020460A108",
        "GREATER_OR_EQUAL, 2, 15021301"
    })
    void aCompiledJumpIsLongOnlyIfItMustBe(Relation condition, int gap, String expected) throws LinkException {
        List<Item> items =
                List.of(new Jump(condition, "on"), new Item.Space("BSS", new Term.Literal(gap)), new Item.Label("on"));
        byte[] bytes = new Layout(items, ORIGIN, Map.of()).segment().bytes();
        assertThat(HexFormat.of().withUpperCase().formatHex(bytes, 0, bytes.length - gap))
                .isEqualTo(expected);
    }
}
