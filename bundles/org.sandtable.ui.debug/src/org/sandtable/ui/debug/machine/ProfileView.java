package org.sandtable.ui.debug.machine;

import java.util.Optional;
import java.util.function.LongFunction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sandtable.debug.history.Span;
import org.sandtable.debug.machine.Profile;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.games.Build;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.widgets.SortedTable;

/** The cycles that each function took in the computer's last turn. */
public final class ProfileView extends MachineView {
    /** Milliseconds for which the game must stand still, so that a run of steps does not wait for a replay each. */
    private static final int SETTLING = 300;

    private final Runnable measure = () -> Debugger.current().ifPresent(this::measure);
    private Label summary;
    private SortedTable<Profile.Entry> table;
    private Profile profile;

    /** The program that the profile is of. */
    private Build build;

    @Override
    protected void createBody(Composite parent) {
        summary = caption(parent);
        table = new SortedTable<>(parent, Profile.Entry.class);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(table.control());
        table.on(SWT.DefaultSelection, entry -> Debugger.current()
                .ifPresent(game -> entry.position().ifPresent(game::show)));
        LongFunction<String> share = cycles -> Figures.share(cycles, profile.cycles());
        LongFunction<String> time = cycles -> Figures.milliseconds(profile.seconds(cycles));
        table.words("Function", 34, Profile.Entry::function);
        table.numbers("Calls", 8, Profile.Entry::calls, Figures::count);
        table.sortBy(table.numbers("Own cycles", 12, Profile.Entry::self, Figures::count));
        table.numbers("Own time", 11, Profile.Entry::self, time);
        table.numbers("Own %", 8, Profile.Entry::self, share);
        table.numbers("Total cycles", 12, Profile.Entry::total, Figures::count);
        table.numbers("Total time", 11, Profile.Entry::total, time);
        table.numbers("Total %", 9, Profile.Entry::total, share);
        parent.addDisposeListener(event -> event.display.timerExec(-1, measure));
    }

    @Override
    protected void refresh(Debuggee game) {
        Optional<Span> turn = lastTurnOf(game.session());
        if (game.suspension().isEmpty()) {
            if (build != game.session().build()) {
                say("Suspend the game to see where the time of the computer's last turn went.");
            } else {
                showBody();
            }
        } else if (turn.isEmpty()) {
            say("The computer has not begun to think yet.");
        } else if (build == game.session().build() && turn.get().equals(profile.span())) {
            showBody();
        } else {
            say("Replaying the turn...");
            summary.getDisplay().timerExec(SETTLING, measure);
        }
    }

    private static Optional<Span> lastTurnOf(DebugSession session) {
        return session.suspension().flatMap(stop -> stop.game().lastComputerTurn());
    }

    private void measure(Debuggee game) {
        ask(
                game,
                session -> lastTurnOf(session).map(turn -> Profile.of(session, turn)),
                measured -> measured.ifPresent(found -> show(found, game)));
    }

    private void show(Profile measured, Debuggee game) {
        profile = measured;
        build = game.session().build();
        summary.setText("The computer's last turn, so far as it has gone: " + Figures.count(profile.cycles())
                + " cycles, which take " + Figures.milliseconds(profile.seconds(profile.cycles()))
                + " on the real machine.");
        table.show(profile.entries());
        showBody();
    }

    @Override
    public void setFocus() {
        table.table().setFocus();
    }
}
