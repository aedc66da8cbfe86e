package org.sandtable.games;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sandtable.games.stratego.StrategoEdition;
import org.sandtable.games.wargame.WargameEdition;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Library;
import org.sandtable.orders.OrdersLanguage;

/** The modules that come with a game: {@code a.b} is the resource {@code orders/a/b.orders}. */
public record BuiltIns(String game) implements Library {
    private static final Set<Path> SOUND = ConcurrentHashMap.newKeySet();

    @Override
    public Set<Path> soundFiles() {
        return SOUND;
    }

    @Override
    public Optional<SourceText> find(String module) {
        return pathsOf(module).flatMap(path -> at(path).stream()).findFirst();
    }

    @Override
    public List<String> opponents() {
        return game.equals(StrategoEdition.GAME) ? StrategoEdition.OPPONENTS : WargameEdition.OPPONENTS;
    }

    @Override
    public List<String> roots() {
        return Stream.concat(Stream.of(game + ".main", game + ".match"), opponents().stream())
                .toList();
    }

    /** The module of either game at a path such as {@code stratego/view.orders}. */
    public static Optional<SourceText> at(String path) {
        return Resources.find("orders/" + path).map(bytes -> source(path, bytes));
    }

    /** Where a module may be. */
    Stream<String> pathsOf(String module) {
        return Stream.of(module.replace('.', '/'), game + "/opponents/" + module)
                .map(path -> path + OrdersLanguage.EXTENSION)
                .filter(this::isOfThisGame);
    }

    /** Another game's modules would lack their givens. */
    private boolean isOfThisGame(String path) {
        return !path.contains("/") || path.startsWith(game + "/");
    }

    private static SourceText source(String path, byte[] bytes) {
        try {
            return SourceText.of(Path.of(path), new String(bytes, StandardCharsets.UTF_8));
        } catch (SourceException e) {
            throw new IllegalStateException(e);
        }
    }
}
