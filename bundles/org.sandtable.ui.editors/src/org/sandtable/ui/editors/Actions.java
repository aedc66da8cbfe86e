package org.sandtable.ui.editors;

import java.util.function.Consumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;

/** Menu entries and tool-bar buttons. An icon is named by its file in a bundle's {@code icons/}, without ".svg". */
public record Actions(Class<?> inBundle) {
    /** With the editors' icons. */
    public static final Actions EDITORS = new Actions(Actions.class);

    public IAction button(String text, String icon, Runnable effect) {
        return action(text, icon, IAction.AS_PUSH_BUTTON, checked -> effect.run());
    }

    public IAction toggle(String text, String icon, Consumer<Boolean> effect) {
        return action(text, icon, IAction.AS_CHECK_BOX, effect);
    }

    /** One of a run of buttons of which only one is down. */
    public IAction radio(String text, String icon, Runnable effect) {
        return action(text, icon, IAction.AS_RADIO_BUTTON, checked -> {
            if (checked) {
                effect.run();
            }
        });
    }

    public ImageDescriptor icon(String name) {
        return ResourceLocator.imageDescriptorFromBundle(inBundle, "icons/" + name + ".svg")
                .orElseThrow();
    }

    /** For a menu, and with no icon. */
    public static IAction entry(String text, Runnable effect) {
        return action(text, IAction.AS_PUSH_BUTTON, checked -> effect.run());
    }

    /** As {@link #entry}, with a tick if it is on. */
    public static IAction tickedEntry(String text, boolean on, Runnable effect) {
        IAction entry = action(text, IAction.AS_CHECK_BOX, checked -> effect.run());
        entry.setChecked(on);
        return entry;
    }

    private IAction action(String text, String icon, int style, Consumer<Boolean> effect) {
        IAction action = action(text, style, effect);
        action.setImageDescriptor(icon(icon));
        return action;
    }

    private static IAction action(String text, int style, Consumer<Boolean> effect) {
        return new Action(text, style) {
            @Override
            public void run() {
                effect.accept(isChecked());
            }
        };
    }
}
