package org.sandtable.ui.lab;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;

/** A drop-down list whose choice survives a change of its items. */
final class Choice<T> {
    private final Combo combo;
    private final Function<T, String> text;
    private List<T> items = List.of();

    Choice(Combo combo, Function<T, String> text) {
        this.combo = combo;
        this.text = text;
    }

    /** What reads the same stays chosen. Failing that, the first is. */
    void offer(List<T> offered) {
        items = List.copyOf(offered);
        String[] texts = items.stream().map(text).toArray(String[]::new);
        if (!Arrays.equals(texts, combo.getItems())) {
            String before = combo.getText();
            combo.setItems(texts);
            combo.select(Math.max(0, combo.indexOf(before)));
        }
        combo.setEnabled(!items.isEmpty());
    }

    /** Does nothing if no item reads the same. */
    void choose(T item) {
        int index = combo.indexOf(text.apply(item));
        if (index >= 0) {
            combo.select(index);
        }
    }

    Optional<T> chosen() {
        return Optional.of(combo.getSelectionIndex())
                .filter(index -> index >= 0)
                .map(items::get);
    }

    /** For a choice by the user. */
    void onChoice(Runnable listener) {
        combo.addListener(SWT.Selection, event -> listener.run());
    }
}
