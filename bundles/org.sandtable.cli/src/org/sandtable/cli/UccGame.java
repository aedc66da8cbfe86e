package org.sandtable.cli;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.cli.UccNotation.Report;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.stratego.Guest;
import org.sandtable.games.stratego.Guest.Move;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Enemy;
import org.sandtable.model.view.StrategoScenario;

/** One game's talk with the University Computer Club's manager. */
final class UccGame {
    private static final Pattern GREETING = Pattern.compile("(RED|BLUE)\\s.*?(\\d{1,4})\\s++(\\d{1,4})");
    private static final String SURRENDER = "SURRENDER";

    private final StrategoScenario scenario;
    private final Guest guest;
    private final LineNumberReader in;
    private final PrintWriter out;

    /** A line makes no sense. The message starts with its place. */
    static final class Misunderstanding extends Exception {
        private static final long serialVersionUID = 1L;

        private Misunderstanding(int line, String message) {
            super("standard input:" + line + ":1: " + message);
        }
    }

    UccGame(StrategoScenario scenario, Guest guest, BufferedReader in, PrintWriter out) {
        this.scenario = scenario;
        this.guest = guest;
        this.in = new LineNumberReader(in);
        this.out = out;
    }

    /** Returns on {@code QUIT} or at the end of the input, and not sooner: the manager counts that as a foul. */
    void play(long seed) throws IOException, Misunderstanding, Fault {
        try {
            Side side = readGreeting();
            boolean isFit = guest.join(side, seed);
            writeArmy(side);
            if (isFit) {
                fight(side, Enemy.of(side));
            }
            while (true) {
                readLine();
            }
        } catch (EOFException over) {
            out.flush();
        }
    }

    private Side readGreeting() throws IOException, Misunderstanding {
        Matcher greeting = GREETING.matcher(readLine());
        require(greeting.matches(), "Expected RED or BLUE, the enemy's name, and the board's width and height");
        String offered = greeting.group(2) + " by " + greeting.group(3);
        String own = scenario.columns() + " by " + scenario.rows();
        require(offered.equals(own), "This board is " + offered + ", but the scenario's is " + own);
        return Side.valueOf(greeting.group(1));
    }

    private void writeArmy(Side side) throws Fault {
        int top = side == Side.RED ? 1 : scenario.rows() - scenario.setupRows() + 1;
        for (int row = top; row < top + scenario.setupRows(); row++) {
            var line = new StringBuilder();
            for (int column = 1; column <= scenario.columns(); column++) {
                line.append(guest.rankAt(new Square(column, row))
                        .map(UccNotation::spell)
                        .orElse('.'));
            }
            write(line.toString());
        }
    }

    private void fight(Side side, Side enemy) throws IOException, Misunderstanding, Fault {
        openBattle(side, enemy);
        for (Optional<Move> move = guest.choose(); move.isPresent(); move = guest.choose()) {
            write(UccNotation.spell(move.get()));
            tell(side, readReport(), in.getLineNumber());
            tell(enemy, readReport(), in.getLineNumber());
            readBoard();
        }
        write(SURRENDER);
    }

    /** The first board is the first sight of the enemy. For Blue it already shows Red's opening move. */
    private void openBattle(Side side, Side enemy) throws IOException, Misunderstanding, Fault {
        Optional<Report> opening = Optional.empty();
        if (side == Side.RED) {
            require(readLine().equals("START"), "Expected START");
        } else {
            opening = Optional.of(readReport());
        }
        int line = in.getLineNumber();
        Set<Square> enemies = readBoard();
        opening.map(Report::move).ifPresent(move -> {
            enemies.remove(move.to());
            enemies.add(move.from());
        });
        int army = scenario.deploy(scenario.setups().get(0), enemy).size();
        require(enemies.size() == army, "The enemy has " + enemies.size() + " units, but an army has " + army);
        for (Square square : enemies) {
            require(
                    !scenario.isLake(square) && guest.rankAt(square).isEmpty(),
                    "An enemy stands on " + square + ", which is not free");
            guest.sight(square);
        }
        if (opening.isPresent()) {
            tell(enemy, opening.get(), line);
        }
    }

    private void tell(Side mover, Report report, int line) throws Misunderstanding, Fault {
        if (!guest.tell(mover, report.move(), report.fight())) {
            throw new Misunderstanding(line, "This does not fit the game so far");
        }
    }

    private Report readReport() throws IOException, Misunderstanding {
        Optional<Report> report = UccNotation.report(readLine());
        require(report.isPresent(), "Expected a move and what came of it, such as '0 3 DOWN OK'");
        Move move = report.get().move();
        require(scenario.contains(move.from()) && scenario.contains(move.to()), "This move leaves the board");
        return report.get();
    }

    /** Gives the squares of the enemy. */
    private Set<Square> readBoard() throws IOException, Misunderstanding {
        var enemies = new HashSet<Square>();
        for (int row = 1; row <= scenario.rows(); row++) {
            String line = readLine();
            require(line.length() == scenario.columns(), "Expected a row of " + scenario.columns() + " squares");
            for (int column = 1; column <= line.length(); column++) {
                if (line.charAt(column - 1) == '#') {
                    enemies.add(new Square(column, row));
                }
            }
        }
        return enemies;
    }

    private String readLine() throws IOException {
        String line;
        do {
            line = in.readLine();
            if (line == null || line.startsWith("QUIT")) {
                throw new EOFException();
            }
        } while (line.isBlank());
        return line.strip();
    }

    private void require(boolean condition, String message) throws Misunderstanding {
        if (!condition) {
            throw new Misunderstanding(in.getLineNumber(), message);
        }
    }

    /** The manager takes LF alone, on any platform. */
    private void write(String line) {
        out.print(line + "\n");
        out.flush();
    }
}
