package org.sandtable.ui.emulator.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.widgets.Control;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.Emulation.State;

/** The view's tool bar. Each button hands the focus back to the screen. */
final class Controls {
    private static final String MUTED = "muted";

    private final Control screen;
    private final List<IAction> actions = new ArrayList<>();
    private final IAction pause;
    private final IAction fastForward;
    private final IAction mute;
    private final IAction joystick;
    private Emulation emulation;

    Controls(IToolBarManager bar, Control screen, IPreferenceStore preferences) {
        this.screen = screen;
        pause = toggle("Pause", "pause", Emulation::setPaused);
        fastForward = toggle("Fast-Forward", "fast-forward", Emulation::setFastForward);
        mute = toggle("Mute", "mute", (game, on) -> {
            preferences.setValue(MUTED, on);
            game.setMuted(on);
        });
        mute.setChecked(preferences.getBoolean(MUTED));
        joystick = toggle("Joystick", "joystick", (game, on) -> {});
        joystick.setToolTipText("Joystick on the Arrows and Space");
        bar.add(pause);
        bar.add(fastForward);
        bar.add(button("Reset", "reset", (game, on) -> game.reset()));
        bar.add(button("Terminate", "terminate", (game, on) -> game.terminate()));
        bar.add(new Separator());
        bar.add(joystick);
        bar.add(mute);
        bar.add(button("Save Screenshot", "screenshot", (game, on) -> saveScreenshot(game)));
        show(State.TERMINATED);
    }

    void attach(Emulation game) {
        emulation = game;
        fastForward.setChecked(false);
        game.setMuted(mute.isChecked());
    }

    boolean wantsJoystick() {
        return joystick.isChecked();
    }

    void show(State state) {
        actions.forEach(action -> action.setEnabled(state != State.TERMINATED));
        pause.setEnabled(state == State.RUNNING || state == State.PAUSED);
        pause.setChecked(state == State.PAUSED);
    }

    private void saveScreenshot(Emulation game) {
        game.picture().ifPresent(picture -> Screenshots.offer(screen.getShell(), picture));
    }

    private IAction toggle(String text, String icon, BiConsumer<Emulation, Boolean> effect) {
        return action(text, icon, IAction.AS_CHECK_BOX, effect);
    }

    private IAction button(String text, String icon, BiConsumer<Emulation, Boolean> effect) {
        return action(text, icon, IAction.AS_PUSH_BUTTON, effect);
    }

    private IAction action(String text, String icon, int style, BiConsumer<Emulation, Boolean> effect) {
        var action = new Action(text, style) {
            @Override
            public void run() {
                effect.accept(emulation, isChecked());
                screen.setFocus();
            }
        };
        action.setToolTipText(text);
        ResourceLocator.imageDescriptorFromBundle(Controls.class, "icons/" + icon + ".svg")
                .ifPresent(action::setImageDescriptor);
        actions.add(action);
        return action;
    }
}
