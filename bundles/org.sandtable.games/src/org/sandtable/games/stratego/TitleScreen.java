package org.sandtable.games.stratego;

import static org.sandtable.games.stratego.Canvas.CELL;
import static org.sandtable.games.stratego.VideoImage.HEIGHT;
import static org.sandtable.games.stratego.VideoImage.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.text.TextLimit;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;

/** The screen that opens the game: the scenario's splash picture, or else its title, armies and briefing. */
final class TitleScreen {
    private static final int BLACK = 1;
    private static final int LIGHT_BLUE = 5;
    private static final int DARK_RED = 6;
    private static final int LIGHT_RED = 9;
    private static final int YELLOW = 11;
    private static final int GREY = 14;
    private static final int WHITE = 15;

    private static final int BRIEFING_TOP = 104;
    private static final int BRIEFING_LINES = 8;
    private static final int LINE_HEIGHT = 9;

    /** Up to 30 characters that end with a word, or else the first 30 of a longer word. */
    private static final Pattern LINE = Pattern.compile("\\S.{0,29}(?!\\S)|\\S{30}");

    private TitleScreen() {}

    static VideoImage image(StrategoScenario scenario) {
        var canvas = new Canvas(WIDTH, HEIGHT);
        scenario.splash().ifPresentOrElse(splash -> canvas.draw(splash, 0, 0), () -> compose(canvas, scenario));
        canvas.fill(0, HEIGHT - CELL, WIDTH, CELL, BLACK);
        canvas.write("PRESS ENTER", HEIGHT - CELL, WHITE, 1, 1);
        return new VideoImage(canvas);
    }

    private static void compose(Canvas canvas, StrategoScenario scenario) {
        String title = TextLimit.STRATEGO_TITLE.fit(scenario.title());
        canvas.fill(CELL, 3, WIDTH - 2 * CELL, 1, DARK_RED);
        canvas.write(title, 6, YELLOW, title.length() * 2 * Font.SIZE < WIDTH ? 2 : 1, 3);
        canvas.fill(CELL, 33, WIDTH - 2 * CELL, 1, DARK_RED);
        canvas.write(TextLimit.COMMANDER.fit(scenario.commander(Side.RED)), 40, LIGHT_RED, 1, 1);
        parade(canvas, scenario, Side.RED, 50);
        parade(canvas, scenario, Side.BLUE, 70);
        canvas.write(TextLimit.COMMANDER.fit(scenario.commander(Side.BLUE)), 88, LIGHT_BLUE, 1, 1);
        List<String> lines = briefing(scenario);
        int top = BRIEFING_TOP + (BRIEFING_LINES - lines.size()) * LINE_HEIGHT / 2;
        for (int i = 0; i < lines.size(); i++) {
            canvas.write(lines.get(i), top + i * LINE_HEIGHT, GREY, 1, 1);
        }
    }

    /** One unit of each rank in the army. */
    private static void parade(Canvas canvas, StrategoScenario scenario, Side side, int top) {
        List<Rank> ranks = ScreenGivens.ranksIn(scenario);
        int left = (WIDTH - ranks.size() * scenario.iconSize()) / 2;
        for (Rank rank : ranks) {
            canvas.draw(scenario.unitIcon(StrategoSlots.face(side, rank)).orElseThrow(), left, top);
            left += scenario.iconSize();
        }
    }

    /** As much as there is room for. */
    private static List<String> briefing(StrategoScenario scenario) {
        var lines = new ArrayList<String>();
        LINE.matcher(TextLimit.BRIEFING.fit(scenario.briefing()))
                .results()
                .forEach(line -> lines.add(line.group().strip()));
        if (lines.size() > BRIEFING_LINES) {
            lines.subList(BRIEFING_LINES - 1, lines.size()).clear();
            lines.add("...");
        }
        return lines;
    }
}
