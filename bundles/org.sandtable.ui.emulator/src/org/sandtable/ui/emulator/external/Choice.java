package org.sandtable.ui.emulator.external;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.sandtable.games.Edition.Machine;

/** What Preferences say of one machine's emulator. Workspaces keep these keys. */
record Choice(Machine machine) {
    static final IPreferenceStore STORE =
            new ScopedPreferenceStore(InstanceScope.INSTANCE, "org.sandtable.ui.emulator");

    String emulatorKey() {
        return "external." + machine + ".emulator";
    }

    String programKey() {
        return "external." + machine + ".program";
    }

    String argumentsKey() {
        return "external." + machine + ".arguments";
    }

    String machineName() {
        return switch (machine) {
            case TI_99_4A -> "TI-99/4A";
            case COCO_3 -> "Color Computer 3";
        };
    }

    /** Empty until a program is named. */
    Optional<Installation> installation() {
        List<Emulator> emulators = Emulator.of(machine);
        Emulator chosen = emulators.stream()
                .filter(emulator -> emulator.name().equals(STORE.getString(emulatorKey())))
                .findFirst()
                .orElse(emulators.get(0));
        List<String> extra = List.of(DebugPlugin.parseArguments(STORE.getString(argumentsKey())));
        return Optional.of(STORE.getString(programKey()).strip())
                .filter(program -> !program.isEmpty())
                .map(program -> new Installation(chosen, program, extra));
    }
}
