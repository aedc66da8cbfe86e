package org.sandtable.debug.game;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.scenario.syntax.Wording;

/** The same words for the same things, wherever a game is told. */
public final class Words {
    private Words() {}

    public static String of(Side side) {
        return Wording.proper(side);
    }

    public static String of(Optional<Square> square) {
        return square.map(Square::toString).orElse("nowhere");
    }

    /** A name from Orders as a player would say it: "Red wins" for {@code redWins}. */
    static String spoken(String name) {
        return Stream.of(name.split("(?=\\p{Upper})"))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "))
                .replaceAll("\\bred\\b", of(Side.RED))
                .replaceAll("\\bblue\\b", of(Side.BLUE));
    }
}
