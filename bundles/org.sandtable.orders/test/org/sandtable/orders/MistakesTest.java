package org.sandtable.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.orders.Programs.problemsIn;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake gets one message, at the guilty text, which the cases put between « and ». */
class MistakesTest {
    private static final String DECLARATIONS = """
            module m
            enum Side { blue, red }
            enum Ink { black, red }
            record Move { from: byte  to: byte }
            const LIMIT = 10
            var b: byte
            var w: word
            var i: int
            var move: Move
            var row: byte[3]
            var score: int[Side]
            fun bump(ref n: byte) { n += 1 }
            fun twice(n: int): int { return n * 2 }
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            b = 1«;»                        => Orders needs no semicolons
            if b «=» 1 { }                  => Compare with '==', not '='
            if «!»true { }                  => Write 'not' rather than '!'
            if b == 1 &«&» b == 2 { }       => Write 'and' rather than '&&'
            var «seat» = 1                  => a word of the language
            b = «LIMT»                      => There is no variable or constant called 'LIMT'; did you mean 'LIMIT'?
            «twcie»(1)                      => There is no function called 'twcie'; did you mean 'twice'?
            i = «twice»                     => to call the function, write twice(…)
            b = move.«form»                 => 'Move' has no 'form'; did you mean 'from'?
            b = «nothing».from              => There is no variable or constant called 'nothing'
            var s: «Sdie»                   => There is no type called 'Sdie'; did you mean 'Side'?
            let s = «red»                   => write Side.red or Ink.red
            b = «300»                       => 300 does not fit in a byte, which holds 0 to 255
            w = «-1»                        => -1 does not fit in a word
            b = «i»                         => Expected a byte, but this is an int; convert it with byte(…)
            i = «i + w»                     => An int and a word do not mix
            if «w >= -1» { }                => -1 does not fit in a word
            if «b» { }                      => Expected a bool, but this is a byte; compare it
            b = «blue + 1»                  => A Side is not a number; convert it with byte(…)
            if «blue == black» { }          => A Side cannot be compared with an Ink
            if «move == move» { }           => cannot be compared as a whole
            b = row[«3»]                    => There is no element 3; they count from 0 to 2
            i = score[«0»]                  => Expected a Side, but this is a number
            b = «b[0]»                      => A byte cannot be indexed
            row = «[1, 2]»                  => Expected 3 values, but found 2
            b = «b / 0»                     => This divides by zero
            b = «0x»                        => Write a number as
            b = «Side»                      => 'Side' is a type, not a value
            «LIMIT» = 1                     => 'LIMIT' is a constant
            let n = 1  «n» = 2              => declare it with 'var'
            for k in 1..3 { «k» = 2 }       => 'k' belongs to the loop
            for «k» in b { }                => A loop goes through a range
            bump(«3»)                       => Only a variable, or a part of one, can be changed
            i = twice«(1, 2)»               => Expected (n), but found 2 values
            move = Move(«too: 1»)           => This does not match (from, to)
            b = «bump(b)»                   => Expected a byte, but this is nothing
            «b»                             => This does nothing
            «break»                         => This is not inside a loop
            var n = 1  var «n» = 2          => This function already has a 'n'
            var «n»                         => Give 'n' a type or a value
            when b { 1..5 { } «3» { } }     => An earlier case covers this
            when b { «b» { } }              => A case must be a constant
            «consider(1, 2, 3)»             => Write consider(from, to, score, "reason")
            seat «0» { }                    => Only the game can look into a seat
            w = «addressOf(b)»              => Only the game's screens use addresses
            """)
    void inAStatement(String statement, String message) {
        assertMistake(DECLARATIONS + "fun f() {\n" + statement + "\n}", message);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            fun «f»() { g() } fun g() { f() }           => Orders has no recursion
            fun «f»(): int { if b == 1 { return 1 } }   => can reach its end without a 'return'
            fun «f»(): Move { return move }             => cannot return a record
            fun f(n: byte) { «n» = 1 }                  => 'n' is a parameter
            fun f(m: Move) { «m.to» = 1 }               => 'm' is a parameter
            fun «f»()                                   => needs a body
            var «b»: int                                => 'b' is declared twice
            var v = «b»                                 => must be known when compiling
            let «v» = 1                                 => write 'const' or 'var'
            given «g»: byte                             => Only the game declares a 'given'
            opponent fun «f»()                          => write just 'fun'
            const «A» = B  const B = A                  => defined in terms of itself
            record «R» { inner: R }                     => defined in terms of itself
            var big: «word[20000]»                      => at most 32,767 bytes
            var open: «byte[]»                          => Give the array's length
            const T = «"naïve"»                         => all of them ASCII
            """)
    void inADeclaration(String declaration, String message) {
        assertMistake(DECLARATIONS + declaration, message);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            opponent o «import toy.state»                           => knows what a player cannot
            module m «import toy.state»                             => knows what a player cannot
            module m import «toy.veiw»                              => There is no module called 'toy.veiw'
            module m import toy.view var b = «secret»               => There is no variable or constant called 'secret'
            module m «import m»                                     => leads back to 'm'
            opponent «o» import toy.view                            => lacks 'fun choose(ref move: byte): bool'
            opponent o import toy.view fun «choose»(move: byte) { } => The game calls this as
            «f»un f() { }                                           => A file starts with its kind and name
            module m fun f() «{»                                    => The file ends too soon
            """)
    void inAModule(String module, String message) {
        assertMistake(module, message);
    }

    @Test
    void assemblyBelongsToTheScreens() {
        assertMistake("module m asm fun «f»() \"\"\" NOP \"\"\"", "Assembly language belongs");
    }

    private static void assertMistake(String marked, String message) {
        int start = marked.indexOf('«');
        assertThat(problemsIn(marked.replaceAll("[«»]", ""))).singleElement().satisfies(problem -> {
            assertThat(problem.message()).contains(message);
            assertThat(problem.offset()).isEqualTo(start);
            assertThat(problem.length()).isEqualTo(marked.indexOf('»') - start - 1);
        });
    }
}
