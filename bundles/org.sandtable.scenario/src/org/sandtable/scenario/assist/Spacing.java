package org.sandtable.scenario.assist;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Lines;
import org.sandtable.scenario.edit.Replacement;

/**
 * The part of formatting that both languages share. Lines stay where the author broke them, and keep their ends; no
 * two are blank in a row, and none ends in a space.
 */
public final class Spacing {
    private Spacing() {}

    /** @param gaps how many spaces each token is to have before it on its line */
    public static Edit apply(String file, String text, List<Token> tokens, int[] gaps) {
        var changes = new ArrayList<Replacement>();
        int end = 0;
        for (int i = 0; i < tokens.size(); i++) {
            String space = text.substring(end, tokens.get(i).offset());
            String lineEnds = Lines.endsIn(space).limit(i == 0 ? 0 : 2).collect(Collectors.joining());
            change(file, end, space, lineEnds + " ".repeat(gaps[i])).ifPresent(changes::add);
            end = tokens.get(i).end();
        }
        String last = Lines.endsIn(text.substring(end)).findFirst().orElse(Lines.endUsedBy(text));
        change(file, end, text.substring(end), tokens.isEmpty() ? "" : last).ifPresent(changes::add);
        return new Edit("Format", changes);
    }

    /** Touches as little as it can, so that the caret and breakpoints keep their places. */
    private static Optional<Replacement> change(String file, int offset, String old, String wanted) {
        int kept = Strings.commonPrefix(old, wanted).length();
        return old.equals(wanted)
                ? Optional.empty()
                : Optional.of(new Replacement(file, offset + kept, old.length() - kept, wanted.substring(kept)));
    }

    public static EditRefused refusal() {
        return new EditRefused("Mend the syntax error first; until then the layout would be a guess");
    }
}
