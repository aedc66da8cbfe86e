package org.sandtable.compiler.m6809;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.compiler.assembly.Item;

/** Where two paths meet and both end in the same instruction, as the arms of an {@code if} often do, keeps one. */
final class Tails {
    private Tails() {}

    static List<Item> merge(List<Item> original) {
        var code = new ArrayList<>(original);
        for (int i = 1; i < code.size(); i++) {
            if (code.get(i) instanceof Jump jump
                    && jump.condition() == Condition.BRA
                    && code.get(i - 1) instanceof Step last
                    && last.pushes() == 0) {
                int twin = beforeLabel(code, jump.label());
                // A mark just before the twin has its address, which the other path must not reach.
                if (twin > 0 && code.get(twin).equals(last) && !(code.get(twin - 1) instanceof Item.Marker)) {
                    var label = unusedLabel(code, jump.label());
                    code.set(i, new Jump(Condition.BRA, label.name()));
                    code.add(twin, label);
                    code.remove(twin < i ? i : i - 1);
                }
            }
        }
        return code;
    }

    private static int beforeLabel(List<Item> code, String label) {
        int index = code.indexOf(new Item.Label(label));
        while (index >= 0 && code.get(index) instanceof Item.Label) {
            index--;
        }
        return index;
    }

    static Item.Label unusedLabel(List<Item> code, String near) {
        var label = new Item.Label(near + "a");
        return code.contains(label) ? unusedLabel(code, label.name()) : label;
    }
}
