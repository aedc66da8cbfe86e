package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sandtable.machine.Halt;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/** The shipped scenarios and their own opponent, from the splash picture to the reset. */
class WholeGameTest {
    private static final int MOST_TURNS = 400;

    private record Step(Square from, Square to) {}

    @Test
    void aWholeGameOfStrategoIsPlayedThroughTheKeyboard() throws Exception {
        Player player = Games.stratego();
        assertThat(player.types("A").sees().shows("PRESS ENTER")).isTrue();

        Monitor end = fightToTheEnd(player.goesToBattle());

        assertThat(end.banner()).matches("(NAPOLEON|WELLINGTON) WINS! TURN \\d+");
        assertThat(unitsAccountedFor(end, Side.BLUE)).isEqualTo(40);
        assertThat(unitsAccountedFor(end, Side.RED)).isEqualTo(40);
        assertThat(player.leavesWith("SPACE")).isEqualTo(Halt.Kind.RESET);
    }

    @Test
    void withAnOpponentInBothSeatsTheComputerPlaysItselfFaceUp() throws Exception {
        Player player = Games.barrageBetweenComputers().taps("ENTER");

        player.awaitsBanner("NAPOLEON IS SETTING UP");
        assertThat(String.join(" ", player.awaitsBanner("NAPOLEON MOVES").board()))
                .contains("rF", "r10");
        assertThat(player.awaitsBanner("TURN 5").board()).noneMatch(row -> row.contains("?"));
    }

    /** Always marches the unit that is nearest to an enemy towards it. */
    private static Monitor fightToTheEnd(Player player) {
        for (int turn = 0; turn < MOST_TURNS && player.sees().banner().contains("TO MOVE"); turn++) {
            Step step = shortestWayToAFight(player.sees());
            player.moves(step.from(), step.to());
        }
        return player.sees();
    }

    private static Step shortestWayToAFight(Monitor screen) {
        Map<Square, String> units = screen.scenario().squares().stream()
                .filter(square -> !screen.scenario().isLake(square))
                .collect(Collectors.toMap(square -> square, screen::unitOn));
        var distances = new HashMap<Square, Integer>();
        var frontier = new ArrayDeque<Square>();
        screen.scenario().squares().stream()
                .filter(square -> "?".equals(units.get(square)))
                .forEach(frontier::add);
        frontier.forEach(square -> distances.put(square, 0));
        while (!frontier.isEmpty()) {
            Square square = frontier.remove();
            for (Square next : square.beside()) {
                if (".".equals(units.get(next)) && distances.putIfAbsent(next, distances.get(square) + 1) == null) {
                    frontier.add(next);
                }
            }
        }
        return screen.scenario().squares().stream()
                .filter(square -> units.getOrDefault(square, "").matches("\\d+"))
                .flatMap(from -> from.beside().stream().map(to -> new Step(from, to)))
                .filter(step -> units.getOrDefault(step.to(), "").matches("[.?]"))
                .min(Comparator.comparing(step -> distances.getOrDefault(step.to(), Integer.MAX_VALUE)))
                .orElseThrow();
    }

    /** Those on the board and those among the losses. */
    private static long unitsAccountedFor(Monitor screen, Side side) {
        List<String> units = List.of(String.join(" ", screen.board()).split(" "));
        long standing = units.stream()
                .filter(unit -> unit.matches(side == Side.RED ? "r.+" : "[0-9BF]+"))
                .count();
        return standing
                + screen.losses(side).stream()
                        .mapToInt(loss -> Integer.parseInt(loss.split("x")[1]))
                        .sum();
    }
}
