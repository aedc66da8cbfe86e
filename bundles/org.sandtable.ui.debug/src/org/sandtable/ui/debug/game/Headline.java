package org.sandtable.ui.debug.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.sandtable.debug.game.Choice;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Inquiry;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.game.Words;

/** Says in a few lines where the game stands, what was decided and why, with links to the unit's other orders. */
final class Headline {
    private enum Way {
        EARLIER("Its earlier orders", Inquiry::earlier),
        LATER("Its later orders", Inquiry::later),
        NOW("Back to the latest decision", Headline::latest);

        private final String words;
        private final Function<Inquiry, Optional<Inquiry>> target;

        Way(String words, Function<Inquiry, Optional<Inquiry>> target) {
            this.words = words;
            this.target = target;
        }
    }

    private static final String SEPARATOR = "  \u00B7  ";

    private final Composite box;
    private final Label title;
    private final Label reason;
    private final Link links;
    private Inquiry shown;

    Headline(Composite parent, Consumer<Inquiry> ask) {
        box = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 3).applyTo(box);
        title = new Label(box, SWT.WRAP);
        title.setFont(Paints.font(
                title, JFaceResources.getDefaultFont().getFontData()[0].getHeight() + 2, SWT.BOLD));
        reason = new Label(box, SWT.WRAP);
        links = new Link(box, SWT.NONE);
        links.addListener(
                SWT.Selection,
                event -> Way.valueOf(event.text).target.apply(shown).ifPresent(ask));
        Stream.of(box.getChildren())
                .forEach(GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT)::applyTo);
    }

    Control control() {
        return box;
    }

    void show(Inquiry inquiry) {
        shown = inquiry;
        String ways = Stream.of(Way.values())
                .filter(way -> way.target.apply(inquiry).isPresent())
                .map(way -> "<a href=\"" + way + "\">" + way.words + "</a>")
                .collect(Collectors.joining(SEPARATOR));
        inquiry.decision()
                .ifPresentOrElse(
                        decision -> say(
                                "Turn " + decision.turn() + ", " + Words.of(decision.side()) + ": " + summary(decision),
                                why(decision) + aboutUnit(inquiry, decision),
                                ways),
                        () -> say(
                                "The computer has decided nothing yet",
                                "Play on in the Emulator view, or press F9 to go to its next decision.",
                                ways));
    }

    private static String summary(Decision decision) {
        return decision.unit().isEmpty() && decision.ends().isEmpty() ? "thinking" : decision.summary();
    }

    private static String why(Decision decision) {
        int count = decision.considered().size();
        if (decision.ends().isEmpty()) {
            return "Moves weighed so far: " + count + ". Press F9 to go to its decision.";
        }
        return decision.chosen()
                .flatMap(Choice::option)
                .map(option -> "Why: " + option.reason() + ". " + standing(option, decision.considered()))
                .orElse(count == 0 ? "It gave no reason." : "It chose none of the moves that it weighed.");
    }

    private static String standing(Option chosen, List<Option> all) {
        long better =
                all.stream().filter(other -> other.score() > chosen.score()).count();
        if (all.size() == 1) {
            return "Nothing else was weighed.";
        }
        return better == 0
                ? "Scored %d, the best of %d.".formatted(chosen.score(), all.size())
                : "Scored %d; %d of %d scored more.".formatted(chosen.score(), better, all.size());
    }

    private static String aboutUnit(Inquiry inquiry, Decision decision) {
        return inquiry.unit()
                .filter(unit -> unit.side() == decision.side() && !decision.concerns(unit))
                .flatMap(inquiry.board()::piece)
                .map(piece -> "\nNo move of " + piece.name() + " at " + piece.at() + " has been weighed yet.")
                .orElse("");
    }

    private static Optional<Inquiry> latest(Inquiry inquiry) {
        boolean elsewhere = inquiry.unit().isPresent()
                || !inquiry.board().equals(inquiry.game().board());
        return Optional.of(Inquiry.of(inquiry.game())).filter(latest -> elsewhere);
    }

    private void say(String what, String why, String ways) {
        List<String> lines =
                Stream.of(what, why).map(LegacyActionTools::escapeMnemonics).toList();
        if (!lines.equals(List.of(title.getText(), reason.getText())) || !ways.equals(links.getText())) {
            title.setText(lines.get(0));
            reason.setText(lines.get(1));
            links.setText(ways);
            box.getParent().layout(true, true);
        }
    }
}
