package org.sandtable.ui.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.disk.DiskException;
import org.sandtable.games.BuildException;
import org.sandtable.lab.GameList;
import org.sandtable.lab.Results;
import org.sandtable.lab.Tally;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Sheets;
import org.sandtable.lab.report.Words;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;

/** The games and their faults. Any of them opens in the debugger at any turn. */
final class GamesPage implements Page {
    /** A table slows down beyond this. Later games are reached by their number. */
    private static final int MOST_LISTED = 10_000;

    private static final int FAULTS_HEIGHT = 90;
    private static final String REFUSED = "Cannot Debug the Game";

    private record Filter(String label, Predicate<GameList.Game> test) {}

    private final Choice<Filter> filter;
    private final Spinner number;
    private final Spinner turn;
    private final SheetTable faults;
    private final SheetTable games;
    private final Label more;
    private Results run;
    private List<GameList.Game> listed = List.of();

    GamesPage(Composite parent) {
        var body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(6, 6).applyTo(body);
        var row = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(row);
        RowLayoutFactory.fillDefaults().center(true).spacing(8).applyTo(row);
        filter = new Choice<>(new Combo(row, SWT.READ_ONLY), Filter::label);
        filter.offer(filters());
        filter.onChoice(this::list);
        number = spinner(row, "Game");
        number.addListener(SWT.Selection, event -> limitTurn());
        turn = spinner(row, "Turn");
        WidgetFactory.button(SWT.PUSH)
                .text("Open in the Debugger")
                .onSelect(event -> open())
                .create(row);

        faults = new SheetTable(body);
        GridDataFactory.fillDefaults().hint(1, FAULTS_HEIGHT).applyTo(faults.control());
        faults.on(
                SWT.Selection,
                index -> pickSeed(run.games().stoppages().get(index).seed()));
        faults.on(SWT.DefaultSelection, index -> open());
        games = new SheetTable(body);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(games.control());
        games.on(SWT.Selection, index -> pick(listed.get(index)));
        games.on(SWT.DefaultSelection, index -> open());
        more = WidgetFactory.label(SWT.NONE)
                .text(Words.format("The first %,d are listed. To open a later game, type its number.", MOST_LISTED))
                .layoutData(new GridData())
                .create(body);
    }

    private static Spinner spinner(Composite row, String label) {
        WidgetFactory.label(SWT.NONE).text(label).create(row);
        return WidgetFactory.spinner(SWT.BORDER).bounds(1, 1_000_000).create(row);
    }

    private static List<Filter> filters() {
        var filters = new ArrayList<>(List.of(new Filter("All games", game -> true)));
        Tally.OUTCOMES.forEach(
                outcome -> filters.add(new Filter(Words.outcome(outcome), game -> game.outcome() == outcome)));
        filters.add(new Filter("Stopped by a fault", game -> game.stoppedAt().isPresent()));
        return filters;
    }

    @Override
    public void show(Findings findings, Results shown) {
        run = shown;
        limit(number, run.games().size());
        limitTurn();
        faults.show(Sheets.faults(run));
        Fields.setShown(faults.control(), run.tally().faults() > 0);
        list();
    }

    private void list() {
        listed = run.games().stream()
                .filter(filter.chosen().orElseThrow().test())
                .limit(MOST_LISTED)
                .toList();
        games.show(Sheets.games(run.variant(), listed));
        Fields.setShown(more, listed.size() == MOST_LISTED && run.games().size() > MOST_LISTED);
        more.getParent().layout();
    }

    private GameList.Game picked() {
        return run.games().get(number.getSelection() - 1);
    }

    private void pickSeed(long seed) {
        run.games().stream().filter(game -> game.seed() == seed).findFirst().ifPresent(this::pick);
    }

    /** Of a game that a fault stopped, it is the last turn that matters. */
    private void pick(GameList.Game game) {
        number.setSelection(game.number());
        limitTurn();
        if (game.stoppedAt().isPresent()) {
            turn.setSelection(game.turns());
        }
    }

    private void limitTurn() {
        limit(turn, Math.max(1, picked().turns()));
    }

    private static void limit(Spinner spinner, int most) {
        if (spinner.getMaximum() != most) {
            spinner.setValues(Math.min(spinner.getSelection(), most), 1, most, 0, 1, 10);
        }
    }

    private void open() {
        Variant variant = run.variant();
        GameList.Game game = picked();
        int at = turn.getSelection();
        String name = variant.scenario().title() + ", seed " + game.seed();
        Job.create("Replaying " + name, (ICoreRunnable) monitor -> {
                    try {
                        synchronized (LabJob.COMPILING) {
                            Debugger.start(name, DebugSession.of(variant.replay(game.number()), at));
                        }
                    } catch (BuildException | DiskException e) {
                        Ui.refuse(REFUSED, e.getMessage());
                    }
                })
                .schedule();
    }
}
