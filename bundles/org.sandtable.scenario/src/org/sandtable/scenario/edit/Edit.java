package org.sandtable.scenario.edit;

import java.util.Comparator;
import java.util.List;

/** One change, to any number of files, and so one undo step. Its replacements do not overlap. */
public record Edit(String label, List<Replacement> replacements) {
    public Edit {
        replacements = List.copyOf(replacements);
    }

    /** Several edits as one. All must have been made from the same texts. */
    public static Edit of(String label, List<Edit> parts) {
        return new Edit(
                label,
                parts.stream().flatMap(part -> part.replacements.stream()).toList());
    }

    public List<String> files() {
        return replacements.stream().map(Replacement::file).distinct().toList();
    }

    /** A file's text after the edit. A byte-order mark stays, and insertions at one place keep their order. */
    public String applyTo(String file, String text) {
        int mark = text.startsWith("\uFEFF") ? 1 : 0;
        List<Replacement> inOrder = replacements.stream()
                .filter(replacement -> replacement.file().equals(file))
                .sorted(Comparator.comparingInt(Replacement::offset))
                .toList();
        var result = new StringBuilder();
        int copied = 0;
        for (Replacement replacement : inOrder) {
            result.append(text, copied, mark + replacement.offset()).append(replacement.text());
            copied = mark + replacement.offset() + replacement.length();
        }
        return result.append(text, copied, text.length()).toString();
    }
}
