package org.sandtable.games;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.sandtable.games.stratego.StrategoEdition;
import org.sandtable.games.wargame.WargameEdition;
import org.sandtable.model.Game;
import org.sandtable.model.Stratego;
import org.sandtable.orders.Library;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.orders.ide.OrdersAssistant;
import org.sandtable.scenario.FileKind;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.ide.ScenarioAssistant;

/** Finds the assistant for a file, and gives it the built-in modules of the right game. */
public final class Assistants {
    private Assistants() {}

    /**
     * Empty for a file that is no part of a scenario, or cannot be read.
     *
     * @param unsaved texts by file name, which stand in for those files
     */
    public static Optional<Assistant> of(Path path, Map<String, String> unsaved, String file) {
        var folder = ScenarioFolder.load(path, unsaved);
        Optional<Game> game = folder.game();
        Library library = game.<Library>map(
                        found -> new BuiltIns(found instanceof Stratego ? StrategoEdition.GAME : WargameEdition.GAME))
                .orElse(Library.NONE);
        return FileKind.of(file).isPresent()
                ? ScenarioAssistant.of(folder, file, OrdersAssistant.opponents(folder.orders(), library, game))
                : OrdersAssistant.of(folder.orders(), library, game, file);
    }

    /** @param path such as {@code stratego/view.orders} */
    public static Optional<Assistant> ofBuiltIn(String path) {
        var library = new BuiltIns(path.substring(0, Math.max(0, path.indexOf('/'))));
        String module = path.replace(OrdersLanguage.EXTENSION, "").replace('/', '.');
        String last = module.substring(module.lastIndexOf('.') + 1);
        return OrdersAssistant.ofBuiltIn(
                library, module.contains(".opponents.") && library.opponents().contains(last) ? last : module);
    }
}
