package org.sandtable.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.orders.Programs.problemsIn;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.text.Problem;

class ModuleSetTest {
    private static final String OPPONENT = """
            opponent bold
            import toy.view
            enum Mood { calm , rash }
            record Plan { mood : Mood  steps : byte [ 2 ] }
            const FIRST = Plan ( mood : rash , steps : [ 1 , 2 ] )
            var plans : Plan [ Mood ]
            event changed ( mood : Mood )
            fun choose ( ref move : byte ) : bool {
                ref plan = plans [ calm ]
                for step in FIRST . steps { move += step }
                for k in 0 ..< view . seen . length { if seen [ k ] > 3 and not ( k == 1 ) { break } }
                when plan . mood { calm { emit changed ( rash ) } else { plan = FIRST } }
                while move > 9 { move = if move % 2 == 0 then move / 2 else byte ( - 1 ) }
                consider ( 1 , move , 3 , "why" )
                return true
            }
            """;

    @Test
    void aFileAsWindowsSavesItMeansTheSame() {
        assertThat(problemsIn(OPPONENT)).isEmpty();
        assertThat(problemsIn("\uFEFF" + OPPONENT.replace("\n", " \t\r\n\r\n"))).isEmpty();
    }

    @Test
    void aScenariosNameWinsOverOneThatTheGameAlsoOffers() {
        assertThat(problemsIn("module a import toy.view import b var x: bool = seen", "module b const seen = true"))
                .isEmpty();
    }

    @Test
    void twoFilesCannotShareAName() {
        assertThat(problemsIn("module a", "module a"))
                .map(Problem::toString)
                .containsExactly("2.orders:1:8: 1.orders is called 'a' too");
    }

    @Test
    void bracketsMayNestAlmostToTheLimit() {
        assertThat(problemsIn("module a const A = " + "(1 + ".repeat(199) + "1" + ")".repeat(199)))
                .isEmpty();
        assertThat(problemsIn("module a fun f() {" + "if true {".repeat(199) + "}".repeat(200)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"not ", "- ", "1 + ", "if true then 1 else "})
    void depthWithoutBracketsIsRefused(String link) {
        assertThat(problemsIn("module a const A = " + link.repeat(20_000) + "1"))
                .map(Problem::code)
                .containsExactly(Mistake.TOO_DEEP.code());
    }

    @Test
    void aChainOfThousandsOfConstantsIsRefused() {
        String chain = IntStream.range(0, 2000)
                .mapToObj(i -> "const C" + i + " = C" + (i + 1))
                .collect(Collectors.joining("\n", "module a\n", "\nconst C2000 = 1"));
        assertThat(problemsIn(chain)).map(Problem::code).containsOnly(Mistake.TOO_DEEP.code());
    }

    @Property(tries = 300, seed = "1815")
    void aSpoiltProgramGetsPlainMessagesAndNoCrash(@ForAll long seed) {
        var random = new Random(seed);
        var words = new ArrayList<>(List.of(OPPONENT.split("\\s+")));
        List<String> names = words.stream().filter(word -> word.matches("\\w+")).toList();
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            int place = random.nextInt(words.size());
            List<String> choices = words.get(place).matches("\\w+") ? names : words;
            words.set(place, random.nextInt(8) == 0 ? "" : choices.get(random.nextInt(choices.size())));
        }
        assertThat(problemsIn(String.join(" ", words))).allSatisfy(problem -> assertThat(problem.message())
                .doesNotContain("RULE_", "viable", "mismatched", "null", "Couldn't", "Cyclic", "unknown"));
    }
}
